import { Announcer, Button, Confirm, Notice, withoutSecondTap } from '@parlour/react';
import type { Action } from '@parlour/story';
import { Backpack, Footprints, RotateCcw, Undo2, Zap } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import type { Told } from './told.ts';
import { nameInWords } from './wording.ts';

interface BelongingsProps {
  told: Told;
  tab: number;
  lang: string;
  /** Whether the book has anything that spends energy. */
  hasEnemies: boolean;
  goHere(): void;
}

/** At the foot of a chapter: what the reader carries, and the ways back. */
export function Belongings({ told, tab, lang, hasEnemies, goHere }: BelongingsProps): ReactElement {
  const t = useText();
  const [asked, setAsked] = useState<Action | null>(null);
  const { view, story, reading, teller } = told;
  const { carried, visits, lastChoice } = view;
  const shown = told.visitTo(tab);
  // In a chapter that the reader has left by a choice, that is the one to take back.
  const choice = typeof visits[shown]?.chosen === 'number' ? shown : lastChoice;
  const hasEnergy =
    hasEnemies ||
    story.chapters.some(({ lines }) =>
      lines.some(
        (line) => ('name' in line && line.name === 'energy') || ('isFight' in line && line.isFight),
      ),
    );
  const things = carried.map(([name, count]) =>
    count > 1 ? `${nameInWords(name, t)} × ${count}` : nameInWords(name, t),
  );

  function act(action: Action): void {
    setAsked(null);
    if (teller.act(action)) {
      goHere();
    }
  }
  function takeBack(visit: number): void {
    const isCostly =
      visit !== lastChoice || visits.slice(visit + 1).some(({ won }) => won.length > 0);
    (isCostly ? setAsked : act)({ type: 'take-back', visit });
  }
  // At an end, nothing is lost: the endings found are kept.
  const restart = (): void => (told.isOver ? act : setAsked)({ type: 'restart' });

  return (
    <div className="parlour-story-foot" role="group" aria-label={t('story.yours')}>
      {teller.trouble && (
        <Notice>{t(teller.trouble === 'unsaved' ? 'unsaved' : 'story.unreadable')}</Notice>
      )}
      {(things.length > 0 || hasEnergy) && (
        <div className="parlour-story-carried">
          <Backpack size={20} />
          {t(things.length > 0 ? 'story.carried' : 'story.nothingCarried')}
          <ul aria-label={t('story.carried')}>
            {things.map((thing) => (
              <li key={thing} lang={lang}>
                {thing}
              </li>
            ))}
            {hasEnergy && (
              <li>
                <Zap size={14} /> {t('story.energy')} {view.energy}
              </li>
            )}
          </ul>
        </div>
      )}
      <Announcer>{things.length > 0 && `${t('story.carried')}: ${things.join(', ')}`}</Announcer>
      <div className="parlour-story-ways">
        {tab !== told.here && (
          <Button onClick={goHere}>
            <Footprints />
            {t('story.toHere')}
          </Button>
        )}
        {choice !== null && (
          <Button
            tone={told.isOver ? 'plain' : 'quiet'}
            onClick={withoutSecondTap(() => takeBack(choice))}
          >
            <Undo2 />
            {t(choice === shown ? 'story.takeBackThis' : 'story.takeBack')}
          </Button>
        )}
        {(visits.length > 1 || view.won.length > 0 || told.isOver) && (
          <Button tone={told.isOver ? 'primary' : 'quiet'} onClick={withoutSecondTap(restart)}>
            <RotateCcw />
            {t('story.restart')}
          </Button>
        )}
      </div>
      {reading.endings.length > 0 && (
        <p className="parlour-book-aside">
          {t('story.endings')} <i lang={lang}>{reading.endings.join(' · ')}</i>
        </p>
      )}
      {asked && (
        <Confirm
          title={t(asked.type === 'restart' ? 'story.askRestart' : 'story.askTakeBack')}
          confirmLabel={t(asked.type === 'restart' ? 'story.restart' : 'story.takeBackThis')}
          onConfirm={() => act(asked)}
          onCancel={() => setAsked(null)}
        >
          {t(asked.type === 'restart' ? 'story.restartLoses' : 'story.takeBackLoses')}
        </Confirm>
      )}
    </div>
  );
}
