/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/hand-list.h"

#include <glib/gstdio.h>
#include <string.h>

#define TWO "3 3 8 8; 1 5 5 5"
#define THREE TWO "; 4 4 7 7"
#define WITH_TARGETS "2 3 5 7 = 17; 1 2 3 4 = 10"
#define SIGNED "-3 -8 1 2; 1/2 -5 3/2 4"
#define FIRST_IN_DOUBT "!Line 1: the first column"
#define LAST_IN_DOUBT "!Line 1: the last column"

typedef struct
{
  const char *text;
  const char *reading; /* the hands, with any target but 24; or “!” and how the refusal begins */
} Example;

/* clang-format off */
static const Example pages[] = {
  { "-3 -8 1 2\n1/2 -5 1.5 4", SIGNED },
  { "- -3, -8, 1, 2\n- ½, −5, 1½, 4", SIGNED },
  { "Integers, week 3/4\n1. (−3), (−8), 1, 2   Answer: ____\n2. (1/2), (−5), (3/2), 4", SIGNED },
  { "1) −3, −8, 1, 2 → 24     2) 1/2, −5, 3/2, 4 → 24", SIGNED },
  { "(−3) (−8) (+1) (+2)\n(1/2) (−5) (3/2) (+4)", SIGNED },
  { "Use -3, -8, 1 and 2\nMake 24 with 1/2, -5, 3/2 and 4.", SIGNED },
  { "Try (-3, -8, 1, 2) and (1/2, -5, 3/2, 4)", SIGNED },
  { "-3 -8 1 2; 1/2 -5 3/2 4", SIGNED },
  { "1: -3 -8 1 2\n2: 1/2 -5 3/2 4", SIGNED },
  { "Q1. -3 -8 1 2 (hard)\nPuzzle 2: 0.5 -5 1.5 4", SIGNED },
  { "-3 -8 1 2\n1/2 -5 3/2 4\nAnswers\n1. (-3) x (-8) x (2 - 1)\n2. 4 / (1/2) - (-5)", SIGNED },
  { "Page 1/2\nScore: 3/10\nAges 11-13\nYear 7/8\n-3 -8 1 2 = 10\n24 = 1/2 -5 3/2 4", "-3 -8 1 2 = 10; 1/2 -5 3/2 4" },
  { "1/2 2 3 4 1/2\n2 5 1/3 7 1/2\n9 5 2/3 8 1/2", "1/2 2 3 4 1/2; 2 5 1/3 7 1/2; 9 5 2/3 8 1/2" },
  { "-3 -8 1 2: (−3) × (−8) × (2 − 1)\n3 +8 +13\n1/2 -5 3/2 4", SIGNED },
  { "Week 3: Make 24\nName: ________   Date: ________\n\nUse each number once, with + - x and /, to make 24.\n\n"
    "1. Numbers: 4, 7, 8, 8\n2. Numbers: 1, 5, 5, 5   Answer: __________\n3. Numbers: 6, 6, 7, 7\n4) 2, 4, 10, 10\n",
    "4 7 8 8; 1 5 5 5; 6 6 7 7; 2 4 10 10" },
  { "Try these: (3, 3, 8, 8) (2, 11, 16, 17) (1, 3, 4, 6)\n", "3 3 8 8; 2 11 16 17; 1 3 4 6" },
  { "- 2 3 3 5\n- 1 2 3 4 = 10\n- 2 3 5 7 -> 36\n- Target 466 from 2 4 5 5 9 25\n",
    "2 3 3 5; 1 2 3 4 = 10; 2 3 5 7 = 36; 2 4 5 5 9 25 = 466" },
  { "3 3 8 8\r1 5 5 5\r", TWO },
  { "3388\n1555", TWO },
  { "3-3-8-8\n1/5/5/5", TWO },
  { "3♠ 3♥ 8♣ 8♦\nA 5 5 5\nJ, Q, K, 10", TWO "; 11 12 13 10" },
  { "３，３，８，８\n1、5、5、5", TWO },
  { "3\u00a03\u00a08\u00a08\n\u200b1 5 5 5", TWO },
  { "• 3 3 8 8\n* 1 5 5 5\n☐ 4 4 7 7", THREE },
  { "\ufffd 3 3 8 8\n\ufffd\t1 5 5 5", TWO },
  { "a) 3 3 8 8\n(b) 1 5 5 5\nC. 4 4 7 7", THREE },
  { "(1) 3 3 8 8\n#2 1 5 5 5\nQ3. 4 4 7 7", THREE },
  { "Problem 1: 3 3 8 8\nPuzzle #2: 1, 5, 5, 5\nNo. 3 4 4 7 7", THREE },
  { "Hand 1: 3 3 8 8\nHand 2: 1 5 5 5", TWO },
  { "1: 3 3 8 8\n2: 1 5 5 5", TWO },
  { "1 - 3 3 8 8\n2 - 1 5 5 5", TWO },
  { "① 3 3 8 8\n② 1 5 5 5", TWO },
  { "1.\t3 3 8 8\n2.\t1 5 5 5", TWO },
  { "1.\t3\t3\t8\t8\n2.\t1\t5\t5\t5", TWO },
  { "1. 3, 3, 8, 8 ________\n2. 1, 5, 5, 5 = ____\n3. 4 4 7 7 ........\n4.\n", THREE },
  { "1.  3  3  8  8\n2.  1  5  5  5", TWO },
  { " 2  4 10 10\n10 10  4  4", "2 4 10 10; 10 10 4 4" },
  { "1) 3 3 8 8      2) 1 5 5 5\n3) 4 4 7 7", THREE },
  { "3 3 8 8, 1 5 5 5, 4 4 7 7", THREE },
  { "3,3,8,8; 1,5,5,5; 4,4,7,7", THREE },
  { "3 3 8 8 | 1 5 5 5", TWO },
  { "[[3,3,8,8],[1,5,5,5]]", TWO },
  { "{3 3 8 8}, {1 5 5 5} and {4 4 7 7}.", THREE },
  { "1. (3, 3, 8, 8)  2. (1, 5, 5, 5)", TWO },
  { "(2, 3, 5, 7) = 17, (1, 2, 3, 4) = 10", WITH_TARGETS },
  { "Target 17: (2 3 5 7) Target 10: (1 2 3 4)", WITH_TARGETS },
  { "2 3 5 7 = 17; 1 2 3 4 = 10", WITH_TARGETS },
  { "2 3 5 7 → 17\n1, 2, 3, 4 => 10", WITH_TARGETS },
  { "2, 3, 5, 7 (target 17)\n1 2 3 4  Target: 10", WITH_TARGETS },
  { "2,3,5,7,target 17\n1,2,3,4,=10", WITH_TARGETS },
  { "17 = 2 3 5 7\nTarget: 10, Numbers: 1, 2, 3, 4", WITH_TARGETS },
  { "Make 17 with 2, 3, 5 and 7.\nUse 1, 2, 3 and 4 to make 10!", WITH_TARGETS },
  { "Can you make 17 using the numbers 2, 3, 5, 7?\nZiel 10: 1 2 3 4", WITH_TARGETS },
  { "Target: 17\n2 3 5 7\n\nMake 10\n1 2 3 4\nMake 24\n3 3 8 8", WITH_TARGETS "; 3 3 8 8" },
  { "25 50 75 100 3 6 = 1,250", "25 50 75 100 3 6 = 1250" },
  { "Make 2 different sums for each.\n3 3 8 8", "3 3 8 8" },
  { "3 3 8 8 (tricky)\n1 5 5 5 (2 points)\n4 4 7 7 - a hard one", THREE },
  { "Monday: 3 3 8 8\nWeek 2, Tuesday: 1 5 5 5\nTry 4 4 7 7", THREE },
  { "**1.** 3, 3, 8, 8\n2. **1 5 5 5**", TWO },
  { "3 3 8 8\nAnswer: 8/(3-8/3)\n1 5 5 5\nSolution: 5*(5-1/5) = 24", TWO },
  { "1. 3 3 8 8\n2. 1 5 5 5\n\nAnswer key\n1. 3 3 8 8: 8/(3-8/3)\n2. 5 x (5 - 1/5)", TWO },
  { "Example: 1, 2, 3, 4 gives (1+2+3)x4 = 24\n(5 + 7) × (8 − 6) = 24\n3 3 8 8", "3 3 8 8" },
  { "Spring 2026\n2026-03-14\nClass 4b, 14/03/2026\nDate: 3/4/26\nGrades 3, 4 and 5\nAges 7-10\nPage 1 of 2\n3 3 8 8", "3 3 8 8" },
  { "A = 1, J = 11, Q = 12, K = 13\nJ, Q and K count as 11, 12 and 13.\nUse all 4 cards in 2 minutes.\n3 3 8 8", "3 3 8 8" },
  { "First, add the cards. Then, check.\nName:\tDate:\n3\t3\t8\t8", "3 3 8 8" },
  { "24 Game\n=======\nLevel 1\n3 3 8 8\n-----\nLevel 2\n1 5 5 5\nScore: ___ / 10", TWO },
  { "算24点\n1. 3 3 8 8\n第2题：1 5 5 5", TWO },
  { "2 5 7\nTry 2 3 4\n6 4", "2 5 7; 2 3 4; 6 4" },
  { "1 5 5 5\n2 4 10 10", "1 5 5 5; 2 4 10 10" },
  { "3 6 7 8 25 100\n1 2 4 5 9 75\n2 4 5 5 9 25", "3 6 7 8 25 100; 1 2 4 5 9 75; 2 4 5 5 9 25" },
  { "3 5 7 9 11\n1 2 4 5 9\n2 4 5 5 13", "3 5 7 9 11; 1 2 4 5 9; 2 4 5 5 13" },
  { "A: 3 3 8 8\n1b) 1 5 5 5\nC  4 4 7 7", THREE },
  { "Round 1 - 3, 3, 8, 8\nCard #2  1 5 5 5\nLevel 2 4 4 7 7", THREE },
  { "3 □ 3 □ 8 □ 8 = 24\n★★ 1 5 5 5\n4 4 7 7 🔥", THREE },
  { "(a) 3, 3, 8, 8   (b) 1, 5, 5, 5  c) 4, 4, 7, 7", THREE },
  { "3388 1555 4477", THREE },
  { "Numbers: 2, 3, 5, 7\nTarget: 17\n\n1 2 3 4\n= 10", WITH_TARGETS },
  { "2, 3, 5, 7 Zielzahl: 17\n1, 2, 3, 4 Ziel 10", WITH_TARGETS },
  { "3 3 8 8: 8/(3-8/3)\n1 5 5 5 (1 solution: 5*(5-1/5))\nHard (hint: fractions) 4 4 7 7", THREE },
  { "Aufgabe 1: 3; 3; 8; 8\n1; 5; 5; 5 (schwer)\n4\t4\t7\t7   Answer: ____", THREE },
  { "Here is a 3 3 8 8 for you\nHard: 1 - 5 - 5 - 5\n用4、4、7、7算24点。", THREE },
  { "14/03/25\nJ, Q, K = 10\nLearning Target: 5.OA.1\nGoal: 10 minutes\nA king equals 13.\nIf all are right you get 5.\n3 3 8 8", "3 3 8 8" },
  { "Sheet 1\n1. 3 3 8 8\nAnswers\n1. 3 3 8 8\n8/(3-8/3)\nSheet 2\n1. 1 5 5 5", TWO },
  { "3 3 8 8\n1 5 5 5\nBonus: can you make 100?\nGoal: 5 correct", TWO },
  { "1 2 3 4\nMake 10\n3 3 8 8\nMake 24", "1 2 3 4 = 10; 3 3 8 8" },
  { "6、3，3，8，8\n2.1 5 5 5", "3 3 8 8; 21/10 5 5 5" },
  { "3 3 8 8\nAnswers\n1. 8 3 8 3\n1 3 3 8 8\nMake 17\n- 2 3 5 7", "3 3 8 8; 2 3 5 7 = 17" },
  { "Puzzle 25 50 75 100 3 6 = 952\nK  Q J 2 3\n1 2 3 4 = 10 points", "25 50 75 100 3 6 = 952; 13 12 11 2 3; 1 2 3 4 = 10" },
};

static const Example tables[] = {
  { "-3,-8,1,2\n1/2,-5,1.5,4", SIGNED },
  { "-3;-8;1;2\n0,5;-5;1,5;4", SIGNED },
  { "2 5 6 7\t24\t6 ^ 2 − 7 − 5\n2 3 4 5: 2 ^ 4 + 3 + 5", "2 5 6 7; 2 3 4 5" },
  { "-3,-8,1,2\n\"0,5\",-5,1 1/2,4", SIGNED },
  { "-3 -8 1 2\t24\t(−3) × (−8) × (2 − 1)\n1/2 -5 3/2 4\t24\t4 ÷ (1/2) − (−5)", SIGNED },
  { "Card 1,Card 2,Card 3,Card 4,Card 5\n0.5,3,4,1,1", "1/2 3 4 1 1" },
  { "-3\t-8\t1\t2\n 1/2\t-5\t1 1/2\t4", SIGNED },
  { "No.,Card 1,Card 2,Card 3,Card 4,Target\n1,-3,-8,1,2,24\n2,\"0,5\",-5,1 1/2,4,24", SIGNED },
  { "hand\ttarget\tanswer\n-3 -8 1 2\t24\t(−3) × (−8) × (2 − 1)\n1/2 -5 3/2 4\t24\t", SIGNED },
  { "Hand,Notes\n'-3 -8 1 2,easy\n\u200b1/2 -5 3/2 4,hard", SIGNED },
  { "-3.00,-8.00,1.00,2.00\n0.50,-5.00,1.50,4.00", SIGNED },
  { "\xef\xbb\xbfKlasse 4b;;;;;\r\n;;;;;\r\nNr.;Karte 1;Karte 2;Karte 3;Karte 4;Ziel\r\n1;2;3;5;7;17\r\n"
    "2;1;2;3;4;10\r\n;;;;;\r\n3;6;6;6;6;24\r\n", WITH_TARGETS "; 6 6 6 6" },
  { "Hand\tTarget\tNotes\n3 6 25 50 75 100\t952\tfamous\n2 5 7\t49\t\n", "3 6 25 50 75 100 = 952; 2 5 7 = 49" },
  { "hand\ttarget\tanswer\n2 3 5 7\t17\t2 + 3 + 5 + 7\n1 2 3 4\t10\t1 + 2 + 3 + 4\n", WITH_TARGETS },
  { "3,3,8,8\n1,5,5,5,,,\n,4,4,7,7", THREE },
  { "3\t3\t8\t8\n1\t5\t5\t5\n", TWO },
  { "\"3\",\"3\",\"8\",\"8\"\n\"1\",\"5\",\"5\",\"5\"", TWO },
  { "3.0,3.0,8.0,8.0\n1.0,5.0,5.0,5.0", TWO },
  { "sep=;\nA;B;C;D\n3;3;8;8\nA;5;5;5", TWO },
  { ",a,b,c,d\n0,3,3,8,8\n1,1,5,5,5", TWO },
  { "#,W,X,Y,Z\n1,3,3,8,8\n2,1,5,5,5", TWO },
  { "Hand,Card 1,Card 2,Card 3,Card 4,Points\n1,3,3,8,8,5\n2,1,5,5,5,3", TWO },
  { "Puzzle,n1,n2,n3,n4,Level\n1,3,3,8,8,hard\n2,1,5,5,5,2", TWO },
  { "No.,Cards,,,,Target\n1,2,3,5,7,17\n2,1,2,3,4,10\n3,,,,,", WITH_TARGETS },
  { "Target,Numbers\n17,2,3,5,7\n10,1,2,3,4", WITH_TARGETS },
  { "1,2,3,4,Target\n2,3,5,7,17\n1,2,3,4,10", WITH_TARGETS },
  { "Card 1,Card 2,Card 3,Card 4,Card 5,Target\n2,5,7,,,49\n3,3,8,8,,", "2 5 7 = 49; 3 3 8 8" },
  { "Number,Numbers,Target number\n1,\"2, 3, 5, 7\",17\n2,\"1,2,3,4\",10.0", WITH_TARGETS },
  { "Notes,Hand,Target\n\"on two\n3 4 5 lines\",2 3 5 7,17\n\"a \"\"b\"\"\",1 2 3 4,10", WITH_TARGETS },
  { "Rank,Puzzles,AMT (s),Solved rate\n1,3 3 8 8,4.4,99.20%\n2,1 5 5 5,12,96.40%", TWO },
  { "Hand,Target,Hand,Target\n2 3 5 7,17,1 2 3 4,10", WITH_TARGETS },
  { "Hand;Target\n2357;1.70E+01\n1234;10", WITH_TARGETS },
  { "| # | Cards | Target |\n|---|---|---|\n| 1 | 2, 3, 5, 7 | 17 |\n| 2 | 1, 2, 3, 4 | 10 |", WITH_TARGETS },
  { "No.   Cards      Target\n1     2 3 5 7    17\n2     1 2 3 4    10", WITH_TARGETS },
  { "Card 1,Card 2,Card 3,Card 4\n3,3,8,8\nWeek 2,,,\nCard 1,Card 2,Card 3,Card 4\n1,5,5,5", TWO },
  { "1\t3 3 8 8\thard\n2\t1 5 5 5\teasy", TWO },
  { "1,\"3, 3, 8, 8\",24\n2,\"1, 5, 5, 5\",24", TWO },
  { "Monday\tTuesday\n3 3 8 8\t1 5 5 5\n4 4 7 7\t", THREE },
  { "1\t3 3 8 8\t2\t1 5 5 5", TWO },
  { "Anna,3,3,8,8,hard\nBen,1,5,5,5,easy", TWO },
  { "Week 3\t3\t3\t8\t8\nQ2\t1\t5\t5\t5", TWO },
  { "Queen\t3\t8\tKing", "12 3 8 13" },
  { "2\t3\t5\t7\t=\t17\n1\t2\t3\t4\tTarget\t10", WITH_TARGETS },
  { "2 3 5 7\t→ 17\n1 2 3 4\ttarget 10", WITH_TARGETS },
  { "2 3 5 7\tTarget\t17\n1 2 3 4\t=\t10", WITH_TARGETS },
  { "Nr.;Karte 1;Karte 2;Karte 3;Karte 4;L\ufffdsung\n1;3;3;8;8;8/(3-8/3)", "3 3 8 8" },
  { "| **Numbers** | **Target** |\n|-|-|\n| `2 3 5 7` | **17** |", "2 3 5 7 = 17" },
  { "Large,Small,Target\n25 50,3 6 7 8,952", "25 50 3 6 7 8 = 952" },
  { "Card 1,Card 2,Crad 3,Card 4\n3,3,8,8", "3 3 8 8" },
  { "Number,Number,Number,Number,Target\n2,3,5,7,17", "2 3 5 7 = 17" },
  { "N\ufffd;Cartas;N\ufffdmero objetivo\n1;2 3 5 7;17", "2 3 5 7 = 17" },
  { "Name,Hand,Notes\nAmy,3 3 8 8,x\nBob,J Q K 2,time", "3 3 8 8; 11 12 13 2" },
  { "Name\tDate\tClass\tPeriod\n3\t3\t8\t8", "3 3 8 8" },
  { "3 3 8 8\thard (A = 1)\n1 5 5 5\t1/5=0.2, 5-0.2=4.8", TWO },
  { "Card 1,Suit,Card 2,Suit,Card 3,Card 4,Score,Score,Can make 24\n3,H,3,S,8,8,5,4,1", "3 3 8 8" },
  { "Large,Small,N1,N2,N3,Target\n1,2,25,6,7,67", "25 6 7 = 67" },
};

static const Example refusals[] = {
  { "1,3,3,8,8\n2,1,5,5,5\n3,4,4,7,7\n", FIRST_IN_DOUBT },
  { "1 3 3 8 8\n2 1 5 5 5", FIRST_IN_DOUBT },
  { "1\t3\t3\t8\n2\t1\t5\t5\n3\t4\t4\t7", FIRST_IN_DOUBT },
  { "13;3;3;8;8\n14;1;5;5;5\n15;4;4;7;7", FIRST_IN_DOUBT },
  { "24,3,3,8,8\n24,1,5,5,5", FIRST_IN_DOUBT },
  { "17: 2 3 5 7\n10: 1 2 3 4", FIRST_IN_DOUBT },
  { "17\t2 3 5 7\n10\t1 2 3 4", FIRST_IN_DOUBT },
  { "3,3,8,8,24\n1,5,5,5,24", LAST_IN_DOUBT },
  { "2,3,5,7,17\n1,2,3,4,10\n6,6,6,6,24", LAST_IN_DOUBT },
  { "1,2,3,4,10\n4,3,2,5,10\n6,6,6,8,10", LAST_IN_DOUBT },
  { "3 6 25 50 75 100 952", LAST_IN_DOUBT },
  { "2 3 5 7,17\n1 2 3 4,10", LAST_IN_DOUBT },
  { "Cards,Total\n2 3 5 7,17", "!Line 2: the last column" },
  { "3 3 8 8\n1 5 S 5\n4 4 7 7\n", "!Line 2, “1 5 S 5”: “S” at position 5" },
  { "3 3 8 8\n1,5,5,S", "!Line 2" },
  { "3 3 8 8\n1\t5\t5\t5x", "!Line 2" },
  { "3 3 8 8\n1 5 fvie 5", "!Line 2" },
  { "3 3 8 8\n1 5 5 fvie", "!Line 2" },
  { "3 3 8 8\n2. Numbers: 1, 5, S, 5", "!Line 2" },
  { "3 3 8 8\n7", "!Line 2, “7”: That is 1 card" },
  { "3 3 8 8\n1 2 3 4 5 6 7 8 9", "!Line 2, “1 2 3 4 5 6 7 8 9”: That is 9 cards" },
  { "3 3 8 8\n3 3 8 1000", "!Line 2" },
  { "3 3 8 8 = 2.5", "!Line 1" },
  { "3 3 8 8 = -5", "!Line 1" },
  { "Rules: + - spare\n3 24 5", "!Line 2, “3 24 5”: The target is one of the cards" },
  { "3 3 = 8 8", "!Line 1" },
  { "3 3 8 8 = 10000", "!Line 1, “3 3 8 8 = 10000”: The target must" },
  { "(3 3 8 8) (1 5 S 5)", "!Line 1" },
  { "3 3 8 8; 1 5 S 5", "!Line 1" },
  { "Hand,Target\n3 3 8 8,lots", "!Line 2, “3 3 8 8,lots”: “lots” is not a target." },
  { "Hand,Target\n03/03/2008,24", "!Line 2" },
  { "Card 1,Card 2,Card 3,Card 4\n3,3,8,eihgt", "!Line 2" },
  { "\"Week\n3\",,\n1 5 S 5", "!Line 3" },
  { "", "!No hand was found" },
  { "Only words.\n", "!No hand was found" },
  { "Target,Hand,Total,Hand\n24,1 2 3 4,5,1: 2 3 5 7", "!Line 2" },
  { "1. 3, 3, 8, 8   [2]\n2. 1, 5, 5, 5   [3]", LAST_IN_DOUBT },
  { "1 5 5 5 = 2A", "!Line 1, “1 5 5 5 = 2A”: “2A” is not a target." },
  { "3-3-8-8\n1-5-5-S", "!Line 2" },
  { "3 3 8 8\n1, 5. 5, 5", "!Line 2" },
  { "(3, 3, 8, 8) (1, 5, 5, SS) (4, 7, 8, 8)", "!Line 1" },
  { "3;3;8;8\n0,333;5;5;5", "!Line 2" },
  { "3,3,8,8\n02-Jan,5,5,5", "!Line 2, “02-Jan,5,5,5”: A date may stand" },
  { "3,3,8,8\n1/2/2025,3,8,10", "!Line 2, “1/2/2025,3,8,10”: A date may stand" },
  { "Card 1;Card 2;Card 3;Card 4\n3;2026-02-01;8;10", "!Line 2, “3;2026-02-01;8;10”: A date may stand" },
  { "3 3 8 8\n1/0 5 5 5", "!Line 2" },
  { "3 3 8 8\n-3 -8 1*1", "!Line 2" },
  { "3 3 8 8 / 24", "!Line 1" },
  { "-3\t(8)\t1\t2", "!Line 1" },
  { "Card 1,Card 2,Card 3\n(3),8,1", "!Line 2, “(3),8,1”: A number in brackets may be negative." },
  { "1.2 1 5 5 5", FIRST_IN_DOUBT },
  { "1.3, 3, 8, 8\n2.1, 5, 5, 5\n3.4, 4, 6, 6", FIRST_IN_DOUBT },
  { "3/10  3 3 8 8", FIRST_IN_DOUBT },
  { "3,3,8,8,0.85\n1,5,5,5,0.4", LAST_IN_DOUBT },
  { "-3 3 8 8 = 1/2", "!Line 1" },
  { "1,-3,3,8,8\n2,1/2,-5,5,5\n3,-1,2,3,4", FIRST_IN_DOUBT },
  { "easy,1 2 3 4 (10)\nhard,2 3 5 7 (36)", LAST_IN_DOUBT },
};
/* clang-format on */

static char *
describe (const char *text, M24ListChoices choices)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (M24HandList) list = m24_hand_list_read (text, choices, &error);
  GString *reading;

  if (list == NULL || !m24_hand_list_check (list, &error))
    return g_strconcat ("!", error->message, NULL);

  reading = g_string_new (NULL);
  for (guint i = 0; i < list->hands->len; i++)
    {
      const M24ListedHand *listed = &g_array_index (list->hands, M24ListedHand, i);
      g_autofree char *cards = m24_hand_to_string (&listed->hand);

      g_string_append_printf (reading, "%s%s", i > 0 ? "; " : "", cards);
      if (listed->rules.target != 24)
        g_string_append_printf (reading, " = %u", listed->rules.target);
    }
  return g_string_free (reading, FALSE);
}

static void
assert_reads (const char *text, M24ListChoices choices, const char *expected)
{
  g_autofree char *reading = describe (text, choices);

  if (*expected == '!' ? !g_str_has_prefix (reading, expected) : !g_str_equal (reading, expected))
    {
      g_autofree char *escaped = g_strescape (text, NULL);

      g_test_message ("%.200s reads as %.200s", escaped, reading);
      g_test_fail ();
    }
}

static void
assert_all_read (const Example *examples, gsize n_examples)
{
  for (gsize i = 0; i < n_examples; i++)
    assert_reads (examples[i].text, M24_LIST_CHOICES (M24_STANDARD_RULES), examples[i].reading);
}

static void
test_pages (void)
{
  assert_all_read (pages, G_N_ELEMENTS (pages));
}

static void
test_tables (void)
{
  assert_all_read (tables, G_N_ELEMENTS (tables));
}

static void
test_refusals (void)
{
  assert_all_read (refusals, G_N_ELEMENTS (refusals));
}

static void
test_answers_settle_doubts (void)
{
  const char *text = "1,2,3,5,7,17\n2,1,2,3,4,10\n3,6,6,6,6,24";
  M24ListChoices choices = M24_LIST_CHOICES (M24_STANDARD_RULES);

  choices.columns[M24_FIRST_COLUMN] = M24_COLUMN_NUMBERING;
  assert_reads (text, choices, LAST_IN_DOUBT);
  choices.columns[M24_LAST_COLUMN] = M24_COLUMN_TARGETS;
  assert_reads (text, choices, WITH_TARGETS "; 6 6 6 6");

  /* An answer changes nothing where there is no doubt. */
  assert_reads ("3 3 8 8\n1 5 5 5", choices, TWO);

  choices.columns[M24_FIRST_COLUMN] = choices.columns[M24_LAST_COLUMN] = M24_COLUMN_CARDS;
  assert_reads (text, choices, "1 2 3 5 7 17; 2 1 2 3 4 10; 3 6 6 6 6 24");
  choices.columns[M24_FIRST_COLUMN] = M24_COLUMN_TARGETS;
  assert_reads ("17: 2 3 5 7\n10: 1 2 3 4", choices, WITH_TARGETS);
}

static void
test_chosen_rules_hold_where_the_list_gives_none (void)
{
  const M24Rules chosen = { .target = 10, .whole = TRUE };
  g_autoptr (M24HandList) list = m24_hand_list_read (
      "Make 24\n1 2 3 4\nRules: + - Spare\n2 3 5 7 = 17", M24_LIST_CHOICES (chosen), NULL);

  g_assert_cmpuint (list->hands->len, ==, 2);
  g_assert_true (m24_rules_equal (g_array_index (list->hands, M24ListedHand, 0).rules, chosen));
  g_assert_true (m24_rules_equal (g_array_index (list->hands, M24ListedHand, 1).rules,
                                  (M24Rules){ 17, .missing_ops = M24_PRODUCT_OPS, .spare = TRUE }));
}

static void
test_titles (void)
{
  static const Example titles[] = {
    { "Week 3: Make 24\n3 3 8 8", "Week 3: Make 24" },
    { "\xef\xbb\xbf;;Klasse 4b;;\n3;3;8;8", "Klasse 4b" },
    { "# **Fractions, at last**\n3 3 8 8", "Fractions, at last" },
    { "\"Year 5, set 2\",,,\n3,3,8,8", "Year 5, set 2" },
    { "Name: ______\n3 3 8 8", NULL },
    { "Use each card once.\n3 3 8 8", NULL },
    { "Hand,Target\n3 3 8 8,24", NULL },
    { "3 3 8 8\nThe end", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autoptr (M24HandList) list =
          m24_hand_list_read (titles[i].text, M24_LIST_CHOICES (M24_STANDARD_RULES), NULL);

      g_assert_cmpstr (list->title, ==, titles[i].reading);
    }
}

static void
test_every_other_line_has_a_note (void)
{
  g_autoptr (M24HandList) list =
      m24_hand_list_read ("Title\nUse each once.\n\n3 3 8 8\n1 5 S 5\nGrades 3, 4 and 5\n4 4 7 7",
                          M24_LIST_CHOICES (M24_STANDARD_RULES), NULL);
  const M24ListNote *notes = (M24ListNote *) list->notes->data;

  g_assert_cmpuint (list->hands->len, ==, 2);
  g_assert_cmpuint (list->notes->len, ==, 3);
  g_assert_true (notes[0].line == 2 && notes[0].cause == NULL);
  g_assert_true (notes[1].line == 5 && notes[1].cause != NULL);
  g_assert_true (notes[2].line == 6 && notes[2].cause == NULL);
}

/* Numbering goes past the highest card. */
static void
test_limits (void)
{
  static const char *const formats[] = { "%u. 3 3 8 8\n", "%u,3,3,8,8\n", "%u\t3 3 8 8\n",
                                         "%u. (3 3 8 8) " };
  M24ListChoices choices = M24_LIST_CHOICES (M24_STANDARD_RULES);
  g_autofree char *blank = g_strnfill (M24_MAX_LIST_BYTES + 1, '\n');

  choices.columns[M24_FIRST_COLUMN] = M24_COLUMN_NUMBERING;
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GString) reading = g_string_new ("3 3 8 8");
      const char *after = formats[i] + strlen ("%u");

      for (guint number = 1; number <= M24_MAX_SET_SIZE; number++)
        {
          g_string_append_printf (text, "%u%s", number, after);
          g_string_append (reading, number > 1 ? "; 3 3 8 8" : "");
        }
      assert_reads (text->str, choices, reading->str);
      g_string_append_printf (text, "2001%s", after);
      assert_reads (text->str, choices, "!That is too many");
    }

  assert_reads (blank, choices, "!That is too long");
  for (gsize i = 0; i < M24_MAX_LIST_BYTES; i += 2)
    blank[i] = 'z';
  assert_reads (blank + 1, choices, "!That is too long: over 5,000");
}

static char *
read_bytes (const char *bytes, gsize length, GError **error)
{
  g_autofree char *path = NULL;
  char *text;

  g_assert_true (g_close (g_file_open_tmp (NULL, &path, NULL), NULL));
  g_assert_true (g_file_set_contents (path, bytes, (gssize) length, NULL));
  text = m24_list_file_read (path, error);
  g_assert_no_errno (g_remove (path));
  return text;
}

static void
test_files (void)
{
  static const char windows[] = "\xdc"
                                "bung;;;\r\n3;3;8;8\r\n";
  static const char workbook[] = "PK\3\4\x14\0\6\0";
  static const char utf16[] = "\xff\xfe"
                              "3\0 \0"
                              "8\0";
  g_autofree char *text = read_bytes (windows, sizeof windows - 1, NULL);
  g_autoptr (GError) error = NULL;

  assert_reads (text, M24_LIST_CHOICES (M24_STANDARD_RULES), "3 3 8 8");

  g_assert_null (read_bytes (workbook, sizeof workbook - 1, &error));
  g_assert_nonnull (strstr (error->message, "paste them, or save it as CSV"));
  g_assert_null (read_bytes (utf16, sizeof utf16 - 1, NULL));
  g_assert_null (m24_list_file_read ("/dev/zero", NULL));
  g_assert_null (m24_list_file_read (g_get_tmp_dir (), NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hand-list/pages", test_pages);
  g_test_add_func ("/hand-list/tables", test_tables);
  g_test_add_func ("/hand-list/refusals", test_refusals);
  g_test_add_func ("/hand-list/answers-settle-doubts", test_answers_settle_doubts);
  g_test_add_func ("/hand-list/chosen-rules", test_chosen_rules_hold_where_the_list_gives_none);
  g_test_add_func ("/hand-list/titles", test_titles);
  g_test_add_func ("/hand-list/every-other-line-has-a-note", test_every_other_line_has_a_note);
  g_test_add_func ("/hand-list/limits", test_limits);
  g_test_add_func ("/hand-list/files", test_files);

  return g_test_run ();
}
