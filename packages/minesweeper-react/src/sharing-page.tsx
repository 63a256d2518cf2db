import type { Result } from '@parlour/core';
import type { MinesweeperConfig, MinesweeperView } from '@parlour/minesweeper';
import {
  boardCode,
  boardInText,
  readMbf,
  writeMbf,
  type Board,
} from '@parlour/minesweeper/sharing';
import {
  CopyLink,
  defineText,
  LateStyles,
  Notice,
  OpenFile,
  SaveFile,
  useExplanation,
} from '@parlour/react';
import { useId, useState, type ReactElement } from 'react';
import { PAGE_STYLES } from './page-styles.ts';
import { useText } from './text.ts';

/** One byte more than the longest MBF file, so that no more of a wrong file is read. */
const MOST_BYTES = 4 + 2 * 0xffff + 1;

const useSharingText = defineText('parlour-minesweeper', {
  en: {
    shareTitle: 'Share this board',
    shareLater:
      'Its mines are secret until the game is over. Then you can pass it on as a link or a file.',
    shareLink: 'Link to the same mines',
    shareCode: 'Code for the same mines',
    saveMbf: 'Save as MBF',
    openTitle: 'Play someone’s board',
    paste: 'Paste a link or code',
    openMbf: 'Open an MBF file',
    opened: '{{width}}×{{height}}, mines: {{mines}}. Press Play to begin.',
    gameKept: 'Your game is kept.',
    'reason.board-missing': 'There is no board in that text.',
    'reason.mbf-too-short': 'That file is cut short, or is not MBF.',
    'reason.mbf-too-long': 'That file goes on after its last mine, so it is damaged or not MBF.',
    'reason.mbf-size': 'That board’s sides are not from 5 to 100 cells.',
    'reason.mbf-off-the-board': 'That file has a mine outside its board.',
    'reason.mbf-mine-twice': 'That file has two mines in one cell.',
    'reason.mbf-no-game': 'That board has no mines, or nothing else.',
  },
  de: {
    shareTitle: 'Dieses Brett teilen',
    shareLater:
      'Seine Minen bleiben geheim, bis das Spiel aus ist. Dann kannst du es als Link oder Datei weitergeben.',
    shareLink: 'Link zu denselben Minen',
    shareCode: 'Code für dieselben Minen',
    saveMbf: 'Als MBF speichern',
    openTitle: 'Ein fremdes Brett spielen',
    paste: 'Link oder Code einfügen',
    openMbf: 'MBF-Datei öffnen',
    opened: '{{width}}×{{height}}, Minen: {{mines}}. Mit „Spielen“ geht es los.',
    gameKept: 'Dein Spiel bleibt erhalten.',
    'reason.board-missing': 'In diesem Text steht kein Brett.',
    'reason.mbf-too-short': 'Diese Datei ist unvollständig oder kein MBF.',
    'reason.mbf-too-long':
      'Diese Datei geht nach der letzten Mine weiter. Sie ist beschädigt oder kein MBF.',
    'reason.mbf-size': 'Die Seiten dieses Bretts sind nicht 5 bis 100 Felder lang.',
    'reason.mbf-off-the-board': 'In dieser Datei liegt eine Mine außerhalb des Bretts.',
    'reason.mbf-mine-twice': 'In dieser Datei liegen zwei Minen auf einem Feld.',
    'reason.mbf-no-game': 'Dieses Brett hat keine Minen oder nichts als Minen.',
  },
});

interface SharingPageProps {
  view?: MinesweeperView;
  /** The config of the game in play, whose layout is no secret if the player brought it. */
  given: MinesweeperConfig;
  linkTo?: (config: Partial<MinesweeperConfig>) => string;
  onOpen: (config: MinesweeperConfig) => void;
}

function boardToShare({ view, given }: SharingPageProps): Board | null {
  if (view?.layout) {
    return { ...view, layout: view.layout, start: view.start ?? undefined };
  }
  return given.layout && given.origin !== 'daily' ? { ...given, layout: given.layout } : null;
}

export function SharingPage(props: SharingPageProps): ReactElement {
  const { given, linkTo, onOpen } = props;
  const t = useSharingText();
  const explain = useExplanation(useText());
  const id = useId();
  const [opened, setOpened] = useState<Result<MinesweeperConfig> | null>(null);
  const board = boardToShare(props);

  function open(read: Result<MinesweeperConfig> | null): void {
    setOpened(read);
    // A refusal withdraws the board that was opened before it.
    if (read?.ok || opened?.ok) {
      onOpen(read?.ok ? read.value : given);
    }
  }

  async function openFile(file: File): Promise<void> {
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => []);
    open(readMbf(new Uint8Array(bytes)));
  }

  const { width = 0, height = 0, mines = 0 } = opened?.ok ? opened.value : {};
  return (
    <>
      <LateStyles css={PAGE_STYLES} />
      <h3>{t('shareTitle')}</h3>
      {board ? (
        <>
          <CopyLink
            label={t(linkTo ? 'shareLink' : 'shareCode')}
            url={linkTo?.({ board: boardCode(board) }) ?? boardCode(board)}
          />
          <SaveFile
            name="minesweeper.mbf"
            type="application/octet-stream"
            content={() => writeMbf(board)}
          >
            {t('saveMbf')}
          </SaveFile>
        </>
      ) : (
        <p>{t('shareLater')}</p>
      )}
      <h3>{t('openTitle')}</h3>
      <label htmlFor={id}>{t('paste')}</label>
      <input
        id={id}
        className="parlour-ms-well"
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => open(target.value.trim() ? boardInText(target.value) : null)}
      />
      <OpenFile onFile={(file) => void openFile(file)}>{t('openMbf')}</OpenFile>
      {opened?.ok === false && (
        <Notice reason={opened.reason}>
          {t.reason(opened.reason) ?? explain(opened.reason)} {t('gameKept')}
        </Notice>
      )}
      <p role="status">{opened?.ok && t('opened', { width, height, mines })}</p>
    </>
  );
}
