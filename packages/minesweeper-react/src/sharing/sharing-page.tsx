import type { Result } from '@parlour/core';
import type { MinesweeperConfig, MinesweeperView } from '@parlour/minesweeper';
import { boardInText, boardOf, readMbf, writeMbf, type Board } from '@parlour/minesweeper/sharing';
import { Notice, OpenFile, SaveFile, useExplanation } from '@parlour/react';
import { useId, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { BoardLink } from './board-link.tsx';

/** One byte more than the longest MBF file, so that no more of a wrong file is read. */
const MOST_BYTES = 4 + 2 * 0xffff + 1;

interface SharingPageProps {
  view?: MinesweeperView;
  /** The config of the game in play, whose layout is no secret if the player brought it. */
  given: MinesweeperConfig;
  linkTo?: (config: Partial<MinesweeperConfig>) => string;
  onOpen: (config: MinesweeperConfig) => void;
}

function boardToShare({ view, given }: SharingPageProps): Board | null {
  if (view?.layout) {
    return boardOf(view);
  }
  return given.layout && given.origin !== 'daily' ? { ...given, layout: given.layout } : null;
}

export function SharingPage(props: SharingPageProps): ReactElement {
  const { view, given, linkTo, onOpen } = props;
  const t = useText();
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

  const { width = 0, height = 0, mines = 0, start } = opened?.ok ? opened.value : {};
  return (
    <>
      <h3>{t('shareTitle')}</h3>
      {board ? (
        <>
          <BoardLink {...{ board, linkTo }} isDaily={view?.origin === 'daily'} />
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
      <p role="status">
        {opened?.ok && t(start === undefined ? 'openedUnsafe' : 'opened', { width, height, mines })}
      </p>
    </>
  );
}
