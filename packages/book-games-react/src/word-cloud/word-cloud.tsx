import { cloudWords, type CloudWord } from '@parlour/book-games';
import { Button } from '@parlour/react';
import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import { FONT_WEIGHT, layOut, type Cloud } from './cloud-layout.ts';
import { CloudPicture } from './cloud-picture.tsx';
import { Layout } from '../stage/parts.tsx';
import { useText } from '../text.ts';
import { useDeal, type PlayProps } from '../stage/use-deal.ts';

const RESIZE_MS = 120;

/** The cloud that fits a box: `undefined` until it is laid out, and `null` if it cannot be. */
function useCloud(
  box: RefObject<HTMLElement | null>,
  words: CloudWord[],
  seed: string,
): Cloud | null | undefined {
  const [cloud, setCloud] = useState<Cloud | null>();
  useEffect(() => {
    const element = box.current;
    if (!element || typeof ResizeObserver === 'undefined') {
      setCloud(null);
      return;
    }
    let isWanted = true;
    let timeout: ReturnType<typeof setTimeout> | undefined;
    const fit = async (): Promise<void> => {
      const font = getComputedStyle(element).fontFamily;
      const text = words.map(({ word }) => word).join('');
      // A font that fails to load is measured, and drawn, as its fallback.
      await document.fonts.load(`${FONT_WEIGHT} 16px ${font}`, text).catch(() => null);
      const { offsetWidth: width, offsetHeight: height } = element;
      if (isWanted && width > 0 && height > 0) {
        setCloud(layOut(words, { width, height }, font, seed));
      }
    };
    const observer = new ResizeObserver(() => {
      clearTimeout(timeout);
      timeout = setTimeout(fit, timeout === undefined ? 0 : RESIZE_MS);
    });
    observer.observe(element, { box: 'border-box' });
    return () => {
      isWanted = false;
      clearTimeout(timeout);
      observer.disconnect();
    };
  }, [box, words, seed]);
  return cloud;
}

export function WordCloud({ material, seed }: PlayProps): ReactElement {
  const t = useText();
  const [deal, setDeal, random] = useDeal(seed, (first) => ({
    words: cloudWords(material, first),
    seed,
  }));
  const [wantsList, setWantsList] = useState(false);
  const [chosen, setChosen] = useState<number | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const cloud = useCloud(box, deal.words, deal.seed);
  const isList = wantsList || cloud === null;
  const nameOf = ({ word, plural, count }: CloudWord): string =>
    plural ? t('appearTogether', { word, plural, count }) : t('appears', { word, count });
  const shown = deal.words[chosen ?? -1];

  function rearrange(): void {
    setDeal({ words: cloudWords(material, random), seed: String(random()) });
    setWantsList(false);
  }
  return (
    <Layout
      status={isList ? t('commonestFirst') : shown ? nameOf(shown) : t('chooseWord')}
      buttons={
        cloud !== null && (
          <>
            <Button onClick={() => setWantsList(!wantsList)}>
              {t(wantsList ? 'showCloud' : 'showList')}
            </Button>
            <Button onClick={rearrange}>{t('rearrange')}</Button>
          </>
        )
      }
    >
      <div ref={box} className="parlour-bookgames-cloud">
        {isList && (
          <ol className="parlour-bookgames-sheet" tabIndex={0} aria-label={t('words')}>
            {deal.words.map(({ word, plural, count }) => (
              <li key={word}>
                <span lang={material.language}>{plural ? `${word}, ${plural}` : word}</span>{' '}
                <span>{count}</span>
              </li>
            ))}
          </ol>
        )}
        {!isList && cloud && (
          <CloudPicture
            {...{ cloud, nameOf, chosen }}
            label={t('words')}
            language={material.language}
            onChoose={setChosen}
          />
        )}
      </div>
    </Layout>
  );
}
