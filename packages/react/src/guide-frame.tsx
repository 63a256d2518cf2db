import { ArrowRight, ExternalLink, X } from 'lucide-react';
import {
  createContext,
  useContext,
  useEffect,
  useId,
  useState,
  type ElementType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Button, IconButton } from './button.tsx';
import { EDGES, usePlacement } from './guide-placement.ts';
import { GUIDE_STYLES } from './guide-styles.ts';
import type { GuideWindowProps } from './guide.tsx';
import { LateStyles } from './late-styles.tsx';
import { useLanguage, useLanguages } from './language.ts';
import { ParlourProvider } from './provider.tsx';
import { Surface } from './surface.tsx';
import { Tabs } from './tabs.tsx';
import { useText } from './text.ts';

const WINDOW_FEATURES = 'width=600,height=800,menubar=no,toolbar=no,location=no,status=no';

const SwitchContext = createContext<(language: string) => void>(() => {});

/** Holds the window's own language, and gives focus back when it closes. */
export function GuideSurface({ children }: { children: ReactNode }): ReactElement {
  const [language, setLanguage] = useState<string>();
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(
    // Later, when the page is no longer inert. Under StrictMode the window then still holds focus.
    () => () => void setTimeout(() => document.activeElement === document.body && opener?.focus()),
    [opener],
  );
  return (
    <SwitchContext.Provider value={setLanguage}>
      <ParlourProvider locale={language}>
        {/* React carries events through a portal, and these keys are not for the game. */}
        <Surface onKeyDown={(event) => event.stopPropagation()}>
          <LateStyles css={GUIDE_STYLES} />
          {children}
        </Surface>
      </ParlourProvider>
    </SwitchContext.Provider>
  );
}

interface GuideFrameProps extends GuideWindowProps {
  /** The dialog's element and its title's. */
  Box: ElementType;
  Title: ElementType;
  boxProps?: object;
}

export function GuideFrame(props: GuideFrameProps): ReactElement {
  const { Box, Title, boxProps, useGuide, standalone, bustOut, onClose, className = '' } = props;
  const t = useText();
  const id = useId();
  const language = useLanguage();
  const languages = useLanguages();
  const setLanguage = useContext(SwitchContext);
  const { title, sections } = useGuide();
  const { box, isMovable, grip } = usePlacement(standalone);
  const [shown, setShown] = useState(0);
  const next = sections[shown + 1];

  function turnTo(index: number): void {
    const tab = document.getElementById(id + index);
    setShown(index);
    tab?.focus();
    tab?.scrollIntoView?.({ block: 'nearest', inline: 'center' });
  }

  return (
    <Box
      {...boxProps}
      className={`parlour-guide ${className}`}
      aria-label={title}
      style={standalone ? undefined : box}
      data-standalone={standalone || undefined}
      data-movable={isMovable || undefined}
    >
      <div className="parlour-guide-header" {...grip()}>
        <Title>{title}</Title>
        {languages.map(({ code, name }) => (
          <button
            key={code}
            type="button"
            className="parlour-guide-language"
            lang={code}
            title={name}
            aria-pressed={code === language}
            onClick={() => setLanguage(code)}
          >
            <span>{code.toUpperCase()}</span>
          </button>
        ))}
        {bustOut && !standalone && (
          <IconButton
            tone="quiet"
            label={t('bustOut')}
            onClick={() => window.open(bustOut.url(language), bustOut.name, WINDOW_FEATURES)}
          >
            <ExternalLink />
          </IconButton>
        )}
        <IconButton tone="quiet" label={t('closeGuide')} onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <Tabs
        {...{ id, shown }}
        className="parlour-guide-tabs"
        labels={sections.map(({ label }) => label)}
        onShow={turnTo}
      />
      <div
        key={shown}
        id={id}
        className="parlour-guide-page"
        role="tabpanel"
        aria-labelledby={id + shown}
        tabIndex={0}
      >
        {sections[shown]?.content}
        {next && (
          <Button onClick={() => turnTo(shown + 1)}>
            {t('readOn', { label: next.label })}
            <ArrowRight />
          </Button>
        )}
      </div>
      {isMovable &&
        EDGES.map((edge) => (
          <div key={edge} className="parlour-guide-handle" data-edge={edge} {...grip(edge)} />
        ))}
    </Box>
  );
}
