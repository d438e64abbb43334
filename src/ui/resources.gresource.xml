<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/make24/Make24">
    <file preprocess="xml-stripblanks">pages/classroom/class-page.ui</file>
    <file preprocess="xml-stripblanks">pages/classroom/results-grid.ui</file>
    <file preprocess="xml-stripblanks">pages/classroom/results-page.ui</file>
    <file preprocess="xml-stripblanks">pages/classroom/worksheet-page.ui</file>
    <file preprocess="xml-stripblanks">pages/daily-page.ui</file>
    <file preprocess="xml-stripblanks">pages/decks/deck-editor-page.ui</file>
    <file preprocess="xml-stripblanks">pages/decks/deck-page.ui</file>
    <file preprocess="xml-stripblanks">pages/decks/decks-page.ui</file>
    <file preprocess="xml-stripblanks">pages/help/article.ui</file>
    <file preprocess="xml-stripblanks">pages/help/example-hands.ui</file>
    <file preprocess="xml-stripblanks">pages/home-page.ui</file>
    <file preprocess="xml-stripblanks">pages/match/match-page.ui</file>
    <file preprocess="xml-stripblanks">pages/match/match-view.ui</file>
    <file preprocess="xml-stripblanks">pages/match/played-hands-page.ui</file>
    <file preprocess="xml-stripblanks">pages/match/seat-button.ui</file>
    <file preprocess="xml-stripblanks">pages/match/seat-row.ui</file>
    <file preprocess="xml-stripblanks">pages/match/seat-view.ui</file>
    <file preprocess="xml-stripblanks">pages/match/setup-page.ui</file>
    <file preprocess="xml-stripblanks">pages/pack-page.ui</file>
    <file preprocess="xml-stripblanks">pages/play-page.ui</file>
    <file preprocess="xml-stripblanks">pages/players/import-export-box.ui</file>
    <file preprocess="xml-stripblanks">pages/players/players-page.ui</file>
    <file preprocess="xml-stripblanks">pages/preferences-page.ui</file>
    <file preprocess="xml-stripblanks">pages/record/chart.ui</file>
    <file preprocess="xml-stripblanks">pages/record/ending-page.ui</file>
    <file preprocess="xml-stripblanks">pages/record/recent-row.ui</file>
    <file preprocess="xml-stripblanks">pages/record/record-page.ui</file>
    <file preprocess="xml-stripblanks">pages/sets/hand-in-box.ui</file>
    <file preprocess="xml-stripblanks">pages/sets/list-tab.ui</file>
    <file preprocess="xml-stripblanks">pages/sets/set-maker.ui</file>
    <file preprocess="xml-stripblanks">pages/sets/set-page.ui</file>
    <file preprocess="xml-stripblanks">pages/sets/set-preview.ui</file>
    <file preprocess="xml-stripblanks">pages/solver/answers-page.ui</file>
    <file preprocess="xml-stripblanks">pages/solver/card-picker.ui</file>
    <file preprocess="xml-stripblanks">pages/solver/census-page.ui</file>
    <file preprocess="xml-stripblanks">pages/solver/solver-page.ui</file>
    <file preprocess="xml-stripblanks">pages/solver/way-row.ui</file>
    <file preprocess="xml-stripblanks">pages/solver/way-list-view.ui</file>
    <file preprocess="xml-stripblanks">pages/start-page.ui</file>
    <file preprocess="xml-stripblanks">table/card-place.ui</file>
    <file preprocess="xml-stripblanks">table/dealer.ui</file>
    <file preprocess="xml-stripblanks">table/scorepad.ui</file>
    <file preprocess="xml-stripblanks">table/table.ui</file>
    <file preprocess="xml-stripblanks">widgets/achievement-banner.ui</file>
    <file preprocess="xml-stripblanks">widgets/calendar.ui</file>
    <file preprocess="xml-stripblanks">widgets/choice-tile.ui</file>
    <file preprocess="xml-stripblanks">widgets/day-banner.ui</file>
    <file preprocess="xml-stripblanks">widgets/deal-picker.ui</file>
    <file preprocess="xml-stripblanks">widgets/felt-background.ui</file>
    <file preprocess="xml-stripblanks">widgets/hand-tile.ui</file>
    <file preprocess="xml-stripblanks">widgets/rules-picker.ui</file>
    <file preprocess="xml-stripblanks">widgets/scrolled-column.ui</file>
    <file preprocess="xml-stripblanks">widgets/tool-button.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>

    <file>art/felt-shade.png</file>
    <file>art/felt-weave.png</file>
    <file>style.css</file>
    <file>style/card-table.css</file>
    <file>style/classroom.css</file>
    <file>style/help.css</file>
    <file>style/pages.css</file>
    <file>style/parlor.css</file>
    <file>style/rows.css</file>
    <file>style/record.css</file>
    <file>style/solver.css</file>
    <file>style/table.css</file>
  </gresource>
  <gresource prefix="/org/make24/Make24/icons/scalable/actions">
    <file alias="m24-ada-dealing.svg">art/ada-dealing.svg</file>
    <file alias="m24-ada-hinting.svg">art/ada-hinting.svg</file>
    <file alias="m24-ada-pleased.svg">art/ada-pleased.svg</file>
    <file alias="m24-ada-thinking.svg">art/ada-thinking.svg</file>
    <file alias="m24-ada-waiting.svg">art/ada-waiting.svg</file>
    <file alias="m24-card-back.svg">art/card-back.svg</file>
    <file alias="m24-deck-big-numbers.svg">art/deck-big-numbers.svg</file>
    <file alias="m24-deck-classic.svg">art/deck-classic.svg</file>
    <file alias="m24-deck-first-sums.svg">art/deck-first-sums.svg</file>
    <file alias="m24-deck-five-cards.svg">art/deck-five-cards.svg</file>
    <file alias="m24-deck-fractions.svg">art/deck-fractions.svg</file>
    <file alias="m24-deck-full-deck.svg">art/deck-full-deck.svg</file>
    <file alias="m24-deck-integers.svg">art/deck-integers.svg</file>
    <file alias="m24-deck-new.svg">art/deck-new.svg</file>
    <file alias="m24-deck-own.svg">art/deck-own.svg</file>
    <file alias="m24-deck-powers.svg">art/deck-powers.svg</file>
    <file alias="m24-deck-six-numbers.svg">art/deck-six-numbers.svg</file>
    <file alias="m24-deck-three-cards.svg">art/deck-three-cards.svg</file>
    <file alias="m24-deck-times-tables.svg">art/deck-times-tables.svg</file>
    <file alias="m24-deck-up-to-twenty.svg">art/deck-up-to-twenty.svg</file>
    <file alias="m24-face-jack.svg">art/face-jack.svg</file>
    <file alias="m24-face-joker.svg">art/face-joker.svg</file>
    <file alias="m24-face-king.svg">art/face-king.svg</file>
    <file alias="m24-face-queen.svg">art/face-queen.svg</file>
    <file alias="m24-hazelnut.svg">art/hazelnut.svg</file>
    <file alias="m24-level-gentle.svg">art/level-gentle.svg</file>
    <file alias="m24-level-puzzler.svg">art/level-puzzler.svg</file>
    <file alias="m24-level-steady.svg">art/level-steady.svg</file>
    <file alias="m24-level-tricky.svg">art/level-tricky.svg</file>
    <file alias="m24-check-symbolic.svg">art/m24-check-symbolic.svg</file>
    <file alias="m24-dice-symbolic.svg">art/m24-dice-symbolic.svg</file>
    <file alias="m24-hint-symbolic.svg">art/m24-hint-symbolic.svg</file>
    <file alias="m24-keyboard-symbolic.svg">art/m24-keyboard-symbolic.svg</file>
    <file alias="m24-late-symbolic.svg">art/m24-late-symbolic.svg</file>
    <file alias="m24-next-symbolic.svg">art/m24-next-symbolic.svg</file>
    <file alias="m24-no-answer-symbolic.svg">art/m24-no-answer-symbolic.svg</file>
    <file alias="m24-nudge-symbolic.svg">art/m24-nudge-symbolic.svg</file>
    <file alias="m24-partly-symbolic.svg">art/m24-partly-symbolic.svg</file>
    <file alias="m24-pause-symbolic.svg">art/m24-pause-symbolic.svg</file>
    <file alias="m24-redo-symbolic.svg">art/m24-redo-symbolic.svg</file>
    <file alias="m24-reset-symbolic.svg">art/m24-reset-symbolic.svg</file>
    <file alias="m24-skip-symbolic.svg">art/m24-skip-symbolic.svg</file>
    <file alias="m24-undo-symbolic.svg">art/m24-undo-symbolic.svg</file>
    <file alias="m24-mode-card-table.svg">art/mode-card-table.svg</file>
    <file alias="m24-mode-census.svg">art/mode-census.svg</file>
    <file alias="m24-mode-class.svg">art/mode-class.svg</file>
    <file alias="m24-mode-daily.svg">art/mode-daily.svg</file>
    <file alias="m24-mode-lesson.svg">art/mode-lesson.svg</file>
    <file alias="m24-mode-practice.svg">art/mode-practice.svg</file>
    <file alias="m24-mode-run.svg">art/mode-run.svg</file>
    <file alias="m24-mode-solver.svg">art/mode-solver.svg</file>
    <file alias="m24-mode-worksheet.svg">art/mode-worksheet.svg</file>
    <file alias="m24-portrait-bear.svg">art/portrait-bear.svg</file>
    <file alias="m24-portrait-cat.svg">art/portrait-cat.svg</file>
    <file alias="m24-portrait-chick.svg">art/portrait-chick.svg</file>
    <file alias="m24-portrait-fox.svg">art/portrait-fox.svg</file>
    <file alias="m24-portrait-frog.svg">art/portrait-frog.svg</file>
    <file alias="m24-portrait-owl.svg">art/portrait-owl.svg</file>
    <file alias="m24-portrait-panda.svg">art/portrait-panda.svg</file>
    <file alias="m24-portrait-rabbit.svg">art/portrait-rabbit.svg</file>
    <file alias="m24-start-24.svg">art/start-24.svg</file>
    <file alias="m24-start-adding.svg">art/start-adding.svg</file>
    <file alias="m24-start-times-tables.svg">art/start-times-tables.svg</file>
    <file alias="m24-streak.svg">art/streak.svg</file>
    <file alias="m24-tactic-add-up.svg">art/tactic-add-up.svg</file>
    <file alias="m24-tactic-cancel.svg">art/tactic-cancel.svg</file>
    <file alias="m24-tactic-come-back.svg">art/tactic-come-back.svg</file>
    <file alias="m24-tactic-divide-down.svg">art/tactic-divide-down.svg</file>
    <file alias="m24-tactic-fraction.svg">art/tactic-fraction.svg</file>
    <file alias="m24-tactic-pairs.svg">art/tactic-pairs.svg</file>
    <file alias="m24-tactic-partner.svg">art/tactic-partner.svg</file>
    <file alias="m24-tactic-top-up.svg">art/tactic-top-up.svg</file>
    <file alias="m24-trophy.svg">art/trophy.svg</file>
  </gresource>
</gresources>
