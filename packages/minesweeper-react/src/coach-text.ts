import { defineText } from '@parlour/react';

export const useCoachText = defineText('parlour-minesweeper', {
  en: {
    closeAdvice: 'Close',
    showMove: 'Show the move',
    thinking: 'Thinking…',
    noRecord: 'With help, this game sets no record.',
    anywhere: 'Start anywhere: your first cell is always safe.',
    atStart: 'Start on the cell with the green dot. It is safe.',
    look_one: 'Look at the marked number.',
    look_other: 'Look at the marked numbers.',
    lookCount: 'Count the mines that are left.',
    lookGuess: 'No cell is certain here. You will have to guess.',
    known_one: 'The drawn mine is certain: a number has no other cell for it.',
    known_other: 'The drawn mines are certain: the numbers have no other cells for them.',
    full: 'The circled {{first}} already touches all of its mines, so its other neighbours are safe.',
    within_one:
      'The boxed {{second}} needs one more mine, and only cells beside the circled {{first}} can hold it. That fills the circled {{first}}, so its other neighbours are safe.',
    within_other:
      'The boxed {{second}} needs {{count}} more mines, and only cells beside the circled {{first}} can hold them. That fills the circled {{first}}, so its other neighbours are safe.',
    overlap_one:
      'The boxed {{second}} needs one mine more than the circled {{first}} allows in the cells that they share. So the cell with the ! is a mine.',
    overlap_other:
      'The boxed {{second}} needs {{count}} mines more than the circled {{first}} allows in the cells that they share. So the cells with a ! are mines.',
    overlapSafe: 'The shared cells fill the circled {{first}}, so its other neighbours are safe.',
    group:
      'With a mine in the ticked cell, the circled numbers could not all be right. So it is safe.',
    count_one:
      'Only one mine is still to be found, and it cannot be in the ticked cell. So that is safe.',
    count_other:
      'Exactly {{count}} mines are still to be found, and they fit the numbers only if the ticked cell is safe.',
    countNone: 'Every mine is accounted for, so the ticked cell is safe.',
    guess: 'The cell with the ? is the best guess. Its chance of a mine is {{risk}}.',
    unflag: 'Take your flag off first.',
    doReveal: 'Reveal: {{cells}}.',
    doFlag: 'Flag: {{cells}}.',
    numbersAt: 'Numbers: {{cells}}.',
    noteFirst: 'circled',
    noteSecond: 'boxed',
    noteKnown: 'must be a mine',
    noteFound: 'a mine',
    noteSafe: 'safe',
    noteGuess: 'best guess',
    noteOdds: '{{risk}} chance of a mine',
    blunder: 'A blunder',
    'needless-guess': 'A needless guess',
    'bad-luck': 'Bad luck',
    wasCertain: 'The numbers showed that this was a mine.',
    wasRisky: 'The chance of a mine there was {{risk}}.',
    wasSafe_one: 'The ticked cell was safe.',
    wasSafe_other: 'The ticked cells were safe.',
    wasBest: 'No cell was certain, and yours was as safe as the best guess.',
    wasBetter: 'No cell was certain. The best guess was the cell with the ?, at {{risk}}.',
    why: 'Why?',
    mineByNumber_one: 'The circled 1 has only one covered neighbour, so that is a mine.',
    mineByNumber_other:
      'The circled {{count}} has only {{count}} covered neighbours, so each is a mine.',
    mineByGroup:
      'Without a mine in the cell with the !, the circled numbers could not all be right.',
    mineByCount: 'The mines that are left fit the numbers only with one in the cell with the !.',
    'reason.position-too-hard': 'This position is too tangled to count.',
    'reason.solver-failed': 'The solver could not be loaded. Check your connection.',
  },
  de: {
    closeAdvice: 'Schließen',
    showMove: 'Zug zeigen',
    thinking: 'Einen Moment …',
    noRecord: 'Mit Hilfe zählt dieses Spiel nicht für Rekorde.',
    anywhere: 'Fang irgendwo an: Dein erstes Feld ist immer sicher.',
    atStart: 'Fang auf dem Feld mit dem grünen Punkt an. Es ist sicher.',
    look_one: 'Sieh dir die markierte Zahl an.',
    look_other: 'Sieh dir die markierten Zahlen an.',
    lookCount: 'Zähle die Minen, die noch übrig sind.',
    lookGuess: 'Hier ist kein Feld sicher. Du musst raten.',
    known_one: 'Die eingezeichnete Mine steht fest: Eine Zahl hat kein anderes Feld für sie.',
    known_other:
      'Die eingezeichneten Minen stehen fest: Die Zahlen haben keine anderen Felder für sie.',
    full: 'Die {{first}} im Kreis berührt schon alle ihre Minen. Ihre übrigen Nachbarn sind also sicher.',
    within_one:
      'Der {{second}} im Kasten fehlt eine Mine, und die kann nur neben der {{first}} im Kreis liegen. Damit ist diese voll, und ihre übrigen Nachbarn sind sicher.',
    within_other:
      'Der {{second}} im Kasten fehlen {{count}} Minen, und die können nur neben der {{first}} im Kreis liegen. Damit ist diese voll, und ihre übrigen Nachbarn sind sicher.',
    overlap_one:
      'Die {{second}} im Kasten braucht eine Mine mehr, als die {{first}} im Kreis auf den gemeinsamen Feldern zulässt. Das Feld mit dem ! ist also eine Mine.',
    overlap_other:
      'Die {{second}} im Kasten braucht {{count}} Minen mehr, als die {{first}} im Kreis auf den gemeinsamen Feldern zulässt. Die Felder mit dem ! sind also Minen.',
    overlapSafe:
      'Die gemeinsamen Felder füllen die {{first}} im Kreis, ihre übrigen Nachbarn sind sicher.',
    group:
      'Mit einer Mine auf dem Feld mit dem Haken könnten die Zahlen im Kreis nicht alle stimmen. Es ist also sicher.',
    count_one:
      'Nur eine Mine fehlt noch, und auf dem Feld mit dem Haken kann sie nicht liegen. Es ist also sicher.',
    count_other:
      'Es fehlen noch genau {{count}} Minen, und die passen nur zu den Zahlen, wenn das Feld mit dem Haken sicher ist.',
    countNone: 'Alle Minen sind gefunden. Das Feld mit dem Haken ist also sicher.',
    guess: 'Am besten rätst du das Feld mit dem ?. Dort liegt zu {{risk}} eine Mine.',
    unflag: 'Nimm zuerst deine Flagge weg.',
    doReveal: 'Aufdecken: {{cells}}.',
    doFlag: 'Flagge setzen: {{cells}}.',
    numbersAt: 'Zahlen: {{cells}}.',
    noteFirst: 'im Kreis',
    noteSecond: 'im Kasten',
    noteKnown: 'muss eine Mine sein',
    noteFound: 'eine Mine',
    noteSafe: 'sicher',
    noteGuess: 'beste Wahl zum Raten',
    noteOdds: 'zu {{risk}} eine Mine',
    blunder: 'Ein Patzer',
    'needless-guess': 'Unnötig geraten',
    'bad-luck': 'Pech',
    wasCertain: 'Die Zahlen verrieten, dass hier eine Mine lag.',
    wasRisky: 'Dort lag zu {{risk}} eine Mine.',
    wasSafe_one: 'Das Feld mit dem Haken war sicher.',
    wasSafe_other: 'Die Felder mit dem Haken waren sicher.',
    wasBest: 'Kein Feld war sicher, und deines war nicht riskanter als die beste Wahl.',
    wasBetter: 'Kein Feld war sicher. Die beste Wahl war das Feld mit dem ?, mit {{risk}}.',
    why: 'Warum?',
    mineByNumber_one: 'Die 1 im Kreis hat nur einen verdeckten Nachbarn. Der ist also eine Mine.',
    mineByNumber_other:
      'Die {{count}} im Kreis hat nur {{count}} verdeckte Nachbarn. Jeder ist also eine Mine.',
    mineByGroup:
      'Ohne eine Mine auf dem Feld mit dem ! könnten die Zahlen im Kreis nicht alle stimmen.',
    mineByCount:
      'Die übrigen Minen passen nur zu den Zahlen, wenn eine auf dem Feld mit dem ! liegt.',
    'reason.position-too-hard': 'Diese Stellung ist zu verwickelt, um sie auszuzählen.',
    'reason.solver-failed': 'Die Hilfe ließ sich nicht laden. Prüfe die Verbindung.',
  },
});

export type CoachText = ReturnType<typeof useCoachText>;
