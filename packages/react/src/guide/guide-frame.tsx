import { ArrowRight, ExternalLink, X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import { Tabs } from '../controls/tabs.tsx';
import { Modal } from '../dialog/modal.tsx';
import { useLanguage, useLanguages } from '../language/language.ts';
import { ParlourProvider } from '../provider.tsx';
import { Surface } from '../surface.tsx';
import { useText } from '../text.ts';
import type { GuidePlace, GuideWindowProps } from './guide.ts';
import { EDGES, usePlacement } from './placement.ts';

const WINDOW_FEATURES = 'width=600,height=800,menubar=no,toolbar=no,location=no,status=no';

interface OpenGuideProps extends GuideWindowProps {
  place: GuidePlace;
  onPlaceChange: (place: GuidePlace) => void;
}

/** The open window, in its own language. A choice made there lapses when the game's changes. */
export function OpenGuide({ place, onPlaceChange, ...props }: OpenGuideProps): ReactElement {
  const over = useLanguage();
  return (
    <ParlourProvider locale={place.language?.over === over ? place.language.chosen : undefined}>
      <Surface className="parlour-guide-surface">
        <Frame
          {...props}
          section={place.section ?? props.section}
          onSection={(section) => onPlaceChange({ ...place, section })}
          onLanguage={(chosen) => onPlaceChange({ ...place, language: { chosen, over } })}
        />
      </Surface>
    </ParlourProvider>
  );
}

interface FrameProps extends GuideWindowProps {
  onSection: (id?: string) => void;
  onLanguage: (code: string) => void;
}

function Frame(props: FrameProps): ReactElement {
  const { useGuide, standalone, bustOut, onClose, onSection, onLanguage, className = '' } = props;
  const t = useText();
  const id = useId();
  const language = useLanguage();
  const languages = useLanguages();
  const { title, sections } = useGuide();
  const { box, isMovable, grip } = usePlacement(standalone);
  const shown = Math.max(
    0,
    sections.findIndex((section) => section.id === props.section),
  );
  const next = sections[shown + 1];

  const page = useRef<HTMLDivElement>(null);
  const tabAt = (index: number): HTMLElement | undefined =>
    page.current?.previousElementSibling?.children[index] as HTMLElement | undefined;
  // On a phone the row of tabs scrolls.
  useEffect(() => {
    tabAt(shown)?.scrollIntoView?.({ block: 'nearest', inline: 'center' });
  }, [shown]);

  function readOn(): void {
    tabAt(shown + 1)?.focus();
    onSection(next?.id);
  }

  const content = (
    <>
      <div className="parlour-guide-header" {...grip()}>
        <h2>{title}</h2>
        {languages.map(({ code, name }) => (
          <button
            key={code}
            type="button"
            className="parlour-guide-language"
            lang={code}
            title={name}
            aria-pressed={code === language}
            onClick={() => onLanguage(code)}
          >
            <span>{code.toUpperCase()}</span>
          </button>
        ))}
        {bustOut && !standalone && (
          <IconButton
            tone="quiet"
            label={t('bustOut')}
            onClick={() =>
              window.open(bustOut.url(language, sections[shown]?.id), bustOut.name, WINDOW_FEATURES)
            }
          >
            <ExternalLink />
          </IconButton>
        )}
        <IconButton tone="quiet" label={t('close')} onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <Tabs
        {...{ id, shown }}
        className="parlour-guide-tabs"
        labels={sections.map(({ label }) => label)}
        onShow={(index) => onSection(sections[index]?.id)}
      />
      <div
        key={shown}
        ref={page}
        id={id}
        className="parlour-guide-page"
        role="tabpanel"
        aria-labelledby={id + shown}
        tabIndex={0}
      >
        {sections[shown]?.content}
        {next && (
          <Button onClick={readOn}>
            {t('readOn', { label: next.label })}
            <ArrowRight />
          </Button>
        )}
      </div>
      {isMovable &&
        EDGES.map((edge) => (
          <div key={edge} className="parlour-guide-handle" data-edge={edge} {...grip(edge)} />
        ))}
    </>
  );
  const classes = `parlour-guide ${className}`;
  return standalone ? (
    <section className={classes} aria-label={title} data-standalone="true">
      {content}
    </section>
  ) : (
    <Modal
      bare
      {...{ title, onClose }}
      className={classes}
      style={box}
      data-movable={isMovable || undefined}
    >
      {content}
    </Modal>
  );
}
