/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/topics.h"

#include <glib/gi18n.h>

#include "core/parse/typed-input.h"

/* clang-format off */
static const M24TopicItem rules[] = {
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("Four cards, each used once"),
    .text = N_("Add, subtract, multiply and divide, in any order you like. An ace is 1, a jack 11, a queen 12 and a king 13. Fractions and negative numbers are welcome along the way. You may not divide by zero, or put a 2 beside a 4 and call it 24.") },
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("Two cards become one"),
    .text = N_("Pick a card, then a token, then a second card, and the two merge. The card you pick first comes first in the sum. After three merges one card is left. If it is 24, the hand is made.") },
  { .kind = M24_ITEM_MERGES, .example = { "1 3 5 7", "(7 - 3) * (1 + 5)" } },
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("Or drag them together"),
    .text = N_("Drag one card onto another, and choose from the tokens that appear there. Quicker still, drag it across a token on the way. To change your mind, drop it on the felt.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-undo-symbolic",
    .title = N_("Nothing is ever lost"),
    .text = N_("Undo takes back one merge, Redo makes it again, and Reset brings back all the cards. When you play alone there is no clock, and every move is saved as you make it.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-hint-symbolic",
    .title = N_("Ada can help"),
    .text = N_("A nudge gives you the idea. Ask for a hint and she shows one merge, and again for the whole way. She carries on from your own merges, or tells you if they cannot reach 24.") },
  { .kind = M24_ITEM_LINK, .art = "m24-mode-lesson",
    .title = N_("Take the First Lesson"),
    .text = N_("Play one hand with Ada at your side"),
    .screen = "play/lesson" },
  { .kind = M24_ITEM_END },
};

static const M24TopicItem modes[] = {
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-daily",
    .title = N_("Today’s Four"),
    .text = N_("Four new hands each day, the same for everyone, starting gently. Make all four, with hints or without, and your streak grows by a day. If midnight catches you halfway, you can still finish.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-level-gentle",
    .title = N_("The packs"),
    .text = N_("Every hand that can make 24, sorted from Gentle to Puzzler. Play them in any order. Many have several answers, and the game keeps count of those you find.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-practice",
    .title = N_("Practice"),
    .text = N_("Five hands a round, chosen to stretch you a little, from first sums to Puzzlers. Ada watches which sums, tables and tactics come easily to you.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-deck-first-sums",
    .title = N_("Decks"),
    .text = N_("Other cards and other targets, from first sums to six numbers. You can make a deck of your own, too.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-run",
    .title = N_("Can It Be Done?"),
    .text = N_("Four cards from a shuffled deck, with no promises and no hints. Make 24, or call No Answer. Either scores a point if you are right, but one wrong call ends the run.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-card-table",
    .title = N_("Card Table"),
    .text = N_("The traditional race, for two to four. Play with friends at this computer, or against Ada’s friends.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-solver",
    .title = N_("Solver"),
    .text = N_("Type any cards to see their answers, or to check a sum of your own. You can choose another target, too.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-face-jack",
    .title = N_("Your Own Hand"),
    .text = N_("A hand that you bring to the table from the solver or from these pages, or a random deal. You may ask for hints, and call No Answer.") },
  { .kind = M24_ITEM_END },
};

const M24TopicItem m24_course_items[M24_N_TACTICS] = {
  [M24_TACTIC_ADD_UP] = {
    .text = N_("Before anything else, add the cards. If that is too much, try taking one away instead."),
    .example = { "3 5 7 9", "3 + 5 + 7 + 9" } },
  [M24_TACTIC_CANCEL] = {
    .text = N_("Do two cards make 24 already? Then turn the other two into 1 and multiply, or into 0 and add."),
    .example = { "3 6 7 8", "3 * 8 * (7 - 6)" } },
  [M24_TACTIC_PARTNER] = {
    .text = N_("Look for 4 × 6, 3 × 8 or 2 × 12. If you hold one of these numbers, put it aside and make its partner from the other three cards. Such a product can finish 310 of the 404 hands in Cards 1 to 9."),
    .example = { "2 5 7 8", "8 * (2 * 5 - 7)" } },
  [M24_TACTIC_PAIRS] = {
    .text = N_("Four cards split into two pairs in only three ways: the first card goes with the second, the third or the fourth. Try each split. Can one pair make 4 while the other makes 6? Or 3 and 8, or 2 and 12?"),
    .example = { "1 5 7 9", "(9 - 5) * (7 - 1)" } },
  [M24_TACTIC_TOP_UP] = {
    .text = N_("Multiply two cards to get part of the way, and see whether the others can add up to the rest."),
    .example = { "4 4 4 4", "4 * 4 + 4 + 4" } },
  [M24_TACTIC_COME_BACK] = {
    .text = N_("When no product lands on 24, overshoot. Multiply up to 25, 28, 35 or beyond, and see whether the other cards can bring you home."),
    .example = { "2 5 7 9", "5 * 7 - 9 - 2" } },
  [M24_TACTIC_DIVIDE_DOWN] = {
    .text = N_("Division is the token that people forget. With a 2, look for 48. With a 3, look for 72."),
    .example = { "1 2 7 7", "(7 * 7 - 1) / 2" } },
  [M24_TACTIC_FRACTION] = {
    .text = N_("Only 16 hands need one. When all else fails, make a fraction from three cards. Then multiply it by the fourth card, or divide the fourth card by it."),
    .example = { "3 5 5 9", "5 * (9 / 5 + 3)" } },
};

static const M24TopicItem tactics[] = {
  { .kind = M24_ITEM_COURSES },
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("Know when it cannot be done"),
    .text = N_("About 1 deal in 5 has no answer. Cards that add up to less than 9 never get there, and repeated cards are a warning: of the hands with four different cards from 1 to 9, only 2 are impossible. There is no sure sign, so try every tactic before you call No Answer.") },
  { .kind = M24_ITEM_LINK, .art = "m24-mode-practice",
    .title = N_("Practice"),
    .text = N_("Ada deals hands that fit you"),
    .screen = "play/practice" },
  { .kind = M24_ITEM_END },
};

static const M24TopicItem fractions[] = {
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("No peeking, unless you want to"),
    .text = N_("The gentlest come first. Once you have seen a hand’s answer, making it counts as made with hints.") },
  { .kind = M24_ITEM_FRACTION_HANDS },
  { .kind = M24_ITEM_END },
};

static const M24TopicItem packs[] = {
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("Two sets of four"),
    .text = N_("Every hand in Full deck holds a 10 or a picture card. In each set, Puzzler takes the hands that have only one answer or need a fraction. The rest are ranked by how long people are likely to take, and cut into Gentle, Steady and Tricky.") },
  { .kind = M24_ITEM_PACK_TABLE },
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("What counts as another answer"),
    .text = N_("The same idea in a different order is the same answer, so 4 × 6 and 6 × 4 count once. A hand needs division, or goes over 24, when there is no way round it.") },
  { .kind = M24_ITEM_END },
};

static const M24TopicItem card_table[] = {
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("Slap, then show it"),
    .text = N_("Each person has a slap key and a slap button, shown at their seat. Whoever must answer merges the cards as usual, without hints. Ending on another number, giving up or running out of time is a wrong answer.") },
  { .kind = M24_ITEM_PARAGRAPH,
    .title = N_("Look before you slap"),
    .text = N_("A slap claims an answer. Each merge is due within 4 seconds, and cannot be taken back; in a typed sum, so is each card that follows a sign. The unhurried pace and no time limit both lift this. A slap with nothing behind it is a wrong answer, and so is a wrong typed sum.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-face-jack",
    .title = N_("Duel, for two"),
    .text = N_("Split the deck, and turn up two cards each. The first to slap answers. If they are right, the other takes all four cards; if not, they take them. When you both see no answer, each puts one card back and turns up another. Run out of cards to win.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-face-queen",
    .title = N_("Silent Slap, for four"),
    .text = N_("Turn up one card each. Slap if you see an answer, or bluff. When three have slapped, the fourth names one of them to answer. A right answer gives the cards to the fourth; a wrong one, to the player named. If all who are left pass, the first to pass does the naming. If nobody slaps, each takes their card back. The first out of cards wins.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-face-king",
    .title = N_("Points, for two to four"),
    .text = N_("The first right answer scores 1, and a wrong one sits out the hand. Against the clock it also gives each of the others a point. Calling No Answer scores 1 as well, unless somebody makes 24 after all: then they score 2, and the caller nothing. Once all the others have missed, a call scores only if it is true. The first to the agreed score wins.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-face-joker",
    .title = N_("House rules"),
    .text = N_("Play with ace to 10, or add the pictures as 11, 12 and 13, or all as 10. Add jokers worth 14 and 15. Allow powers, such as 2 ^ 3 = 8. Give 15 seconds to answer, or 30, or all the time in the world. An unhurried pace leaves time to hear the cards read out, or to play with a switch.") },
  { .kind = M24_ITEM_LINK, .art = "m24-mode-card-table",
    .title = N_("Take a Seat"),
    .text = N_("Choose a game and who plays"),
    .screen = "card-table" },
  { .kind = M24_ITEM_END },
};

static const M24TopicItem classroom[] = {
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-deck-own",
    .title = N_("Sets"),
    .text = N_("Deal a set from any deck, or paste your own list from a page or a spreadsheet. Then play it, print it, show it, race it or share it. Pupils open the same hands with its code, or with its text.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-worksheet",
    .title = N_("Worksheets"),
    .text = N_("Print a set with room to work, in large print or as cards to cut out, with or without its answers. One run can make three levels, told apart only by a shape.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-class",
    .title = N_("Show the Class"),
    .text = N_("One hand fills the projector. Type each answer as the room finds it, then reveal the rest a step at a time with Page Down or a clicker. Nothing is recorded.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-ada-hinting",
    .title = N_("Class Results"),
    .text = N_("After a set, each pupil presses Hand In to save a small file. Open them all in Class Results to see who needs help with what. Pupils who play on this computer are there already.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-card-table",
    .title = N_("A fair race"),
    .text = N_("At the card table, give the slower person a head start of some seconds on every hand. Points can deal from any set.") },
  { .kind = M24_ITEM_LINK, .art = "m24-mode-worksheet",
    .title = N_("Sets and Worksheets"),
    .text = N_("Enter a code, or make a set for a class"),
    .screen = "sets" },
  { .kind = M24_ITEM_END },
};

static const M24TopicItem keys[] = {
  { .kind = M24_ITEM_KEYS },
  { .kind = M24_ITEM_END },
};

static const M24TopicItem history[] = {
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-face-king",
    .title = N_("From Shanghai, with an ordinary deck"),
    .text = N_("People in Shanghai have played Twenty-Four since the 1960s. It needs only a deck of cards and someone to race: turn up four, and slap the table when you see it. A game so easy to carry has travelled far, to kitchens and classrooms round the world.") },
  { .kind = M24_ITEM_PARAGRAPH, .art = "m24-mode-census",
    .title = N_("Why 24?"),
    .text = N_("No smaller number can be divided in so many ways: by 1, 2, 3, 4, 6, 8, 12 and itself. So many roads lead to it that, of the 1,820 different hands in a deck, 1,362 get there.") },
  { .kind = M24_ITEM_LINK, .art = "m24-mode-census",
    .title = N_("Impossible Hands"),
    .text = N_("Which hands cannot be done"),
    .screen = "census" },
  { .kind = M24_ITEM_END },
};

static const M24Topic topics[] = {
  { "rules", "m24-mode-lesson", N_("The Rules"), N_("All you need, in a minute"),
    "m24-ada-dealing", N_("I deal four cards. You use them all to make exactly 24."),
    rules },
  { "modes", "m24-mode-daily", N_("Ways to Play"), N_("A daily habit, a long run or a race"),
    "m24-ada-waiting", N_("Five minutes or a whole evening? Everything is open from the start."),
    modes },
  { "tactics", "m24-tactic-pairs", N_("Tactics"), N_("Eight short courses"),
    "m24-ada-hinting", N_("Here is how I look at a hand. Try these in order, and few will stop you."),
    tactics },
  { "fractions", "m24-level-puzzler", N_("The Fraction Hands"), N_("They only look impossible"),
    "m24-ada-thinking", N_("These 16 hands cannot be made in whole numbers. They are my favourites."),
    fractions },
  { "packs", "m24-level-steady", N_("The Packs"), N_("What makes a hand hard"),
    "m24-ada-dealing", N_("I have sorted all 1,362 hands that can make 24. Each is in just one pack."),
    packs },
  { "card-table", "m24-mode-card-table", N_("The Card Table"), N_("Three games for two to four"),
    "m24-ada-pleased", N_("Pull up a chair! If you are short of players, my friends and I will sit in."),
    card_table },
  { "classroom", "m24-mode-class", N_("In a Classroom"), N_("For teachers and parents"),
    "m24-ada-dealing", N_("I can deal for a whole class, on paper or on the wall."),
    classroom },
  { "keys", "m24-keyboard-symbolic", N_("Keyboard Shortcuts"), N_("Play without a mouse"),
    "m24-ada-hinting", N_("A merge is three keys: a card, a token, a card."),
    keys },
  { "history", "m24-face-king", N_("A Little History"), N_("Where the game comes from"),
    "m24-ada-waiting", N_("This game is a good deal older than I am."),
    history },
};
/* clang-format on */

const M24Topic *
m24_topic_get_first (void)
{
  return topics;
}

const M24Topic *
m24_topic_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    if (g_str_equal (topics[i].id, id))
      return &topics[i];
  return NULL;
}

const M24Topic *
m24_topic_get_next (const M24Topic *self)
{
  return self + 1 < topics + G_N_ELEMENTS (topics) ? self + 1 : NULL;
}

const M24PackFacts m24_pack_facts[M24_N_RANGES][M24_N_TIERS] = {
  [M24_RANGE_ONE_TO_NINE] = { { 348, 0, 0 }, { 330, 1, 0 }, { 259, 3, 8 }, { 112, 32, 17 } },
  [M24_RANGE_FULL_DECK] = { { 664, 7, 0 }, { 615, 13, 2 }, { 490, 22, 23 }, { 378, 121, 74 } },
};

const char *const m24_fraction_hands[] = {
  "1 5 5 5", "5 7 7 11",  "2 5 5 10",  "2 7 7 10",  "5 5 7 11", "3 3 7 7",
  "4 4 7 7", "2 2 13 13", "2 2 11 11", "2 4 10 10", "1 4 5 6",  "1 8 12 12",
  "1 6 6 8", "1 3 4 6",   "2 3 5 12",  "3 3 8 8",   NULL,
};

M24Hand
m24_help_read_hand (const char *cards)
{
  M24Hand hand = { 0 };

  if (!m24_typed_parse_cards (cards, FALSE, &hand, NULL))
    g_assert_not_reached ();
  return hand;
}
