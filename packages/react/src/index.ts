export type { MatchRecord, MatchResult, MoveEvent, Outcome, Score } from '@parlour/core';

export {
  browserStorage,
  focusedElement,
  isModified,
  listen,
  matchesMedia,
  useBeforePaint,
  useLatest,
} from './browser.ts';
export { ParlourProvider } from './provider.tsx';
export type { Theme } from './provider.tsx';
export { Surface, useArrivalFocus } from './surface.tsx';

export { Button, IconButton } from './controls/button.tsx';
export type { ButtonProps, IconButtonProps } from './controls/button.tsx';
export { Choice } from './controls/choice.tsx';
export type { ChoiceOption, ChoiceProps } from './controls/choice.tsx';
export { CopyLink } from './controls/copy-link.tsx';
export { copyText } from './controls/copy-text.ts';
export { Disclosure } from './controls/disclosure.tsx';
export { OpenFile, SaveFile } from './controls/files.tsx';
export { Announcer, Notice } from './controls/notice.tsx';
export { withoutSecondTap } from './controls/second-tap.ts';
export { SettlingButton, useSettled } from './controls/settling.tsx';
export { Slider } from './controls/slider.tsx';
export type { SliderProps } from './controls/slider.tsx';
export { Tabs } from './controls/tabs.tsx';
export { Toggle } from './controls/toggle.tsx';

export { goToEntry } from './dialog/back-stack.ts';
export { Confirm } from './dialog/confirm.tsx';
export { Dialog, preloadDialog } from './dialog/dialog.tsx';
export type { DialogProps } from './dialog/modal.tsx';
export { useBackCloses } from './dialog/use-back-closes.ts';

export { defineEntry, withStyles } from './game/entry.ts';
export type {
  DailyProps,
  GameEntry,
  GameParts,
  Manifest,
  PlayProps,
  SetupProps,
} from './game/entry.ts';
export { useDailyDays } from './game/daily.ts';
export { LocalGame } from './game/local-game.tsx';
export {
  SaveScope,
  useReadStatus,
  useSiteStorage,
  useStored,
  useStoredForGame,
} from './game/stored.tsx';
export type { SiteStorage } from './game/stored.tsx';
export { useMatchSteps, useSnapshot } from './game/use-session.ts';
export { useSpace } from './game/use-space.ts';
export type { Space } from './game/use-space.ts';

export { GuideWindow, preloadGuide } from './guide/guide-window.tsx';
export type { Guide, GuideWindowProps } from './guide/guide.ts';
export { HowToPlay } from './guide/how-to-play.tsx';
export { textSection } from './guide/text-section.tsx';

export { FeaturesContext, useFeatures } from './host/features.ts';
export type { Features } from './host/features.ts';
export type { GameHandle, GameOptions, GameProps, PlayerOption } from './host/props.ts';
export { Replaceable, ReplaceableResults } from './host/replaceable.tsx';
export type { ResultsProps } from './host/replaceable.tsx';
export { useLocalGame } from './host/use-local-game.ts';
export type { LocalGameOptions } from './host/use-local-game.ts';
export { withRef } from './host/with-ref.ts';

export { defineText } from './language/define-text.ts';
export type { Translate } from './language/define-text.ts';
export { useExplanation } from './language/explanation.ts';
export { preferredLanguage, useLanguage, useLanguages } from './language/language.ts';
export { manifestText, useManifestText } from './language/manifest-text.ts';
export type { Messages } from './language/messages.ts';

export { Boundary } from './loading/boundary.tsx';
export { LateStyles } from './loading/late-styles.tsx';
export { later } from './loading/later.tsx';
export { useAsync } from './loading/use-async.ts';
export type { Async } from './loading/use-async.ts';
export { workerAsker } from './loading/worker.ts';

export { tune } from './sound/cues.ts';
export type { Cue } from './sound/cues.ts';
export { useMatchSounds, useSound } from './sound/use-sound.ts';
export type { CueFor } from './sound/use-sound.ts';

export { KeepingNote } from './storage/keeping-note.tsx';
export type { GameStorage } from './storage/game-storage.ts';

export { BestNote } from './table/best-note.tsx';
export { CardGrid, FlipCard } from './table/cards.tsx';
export { Confetti } from './table/confetti.tsx';
export { GameButtons, PausedVeil, ResultButtons } from './table/game-buttons.tsx';
export { NumberPad } from './table/number-pad.tsx';
export { PlayerList } from './table/player-list.tsx';
export { PlayerBadge, usePlayerNames, useWinnersText } from './table/players.tsx';
export { SetupForm } from './table/setup-form.tsx';
