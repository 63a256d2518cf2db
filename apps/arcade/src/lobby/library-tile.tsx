import { isModified } from '@parlour/react';
import { useState, type CSSProperties, type MouseEvent, type ReactElement } from 'react';
import { base } from '../base.ts';
import { useText } from '../text.ts';

const STARS = [34, 38, 70, 96, 104, 22, 214, 28, 252, 104, 290, 84, 22, 118, 300, 130];

/** A lighthouse rises out of an open book. */
function OpenBook(): ReactElement {
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice">
      <path d="M0 0h320v200H0z" fill="#16224a" />
      <circle cx="160" cy="150" r="128" fill="#1d2f63" />
      <circle cx="160" cy="150" r="88" fill="#274083" />
      {STARS.map(
        (x, place) =>
          place % 2 === 0 && (
            <path
              key={x}
              d={`M${x} ${STARS[place + 1]}q0 4 4 4-4 0-4 4 0-4-4-4 4 0 4-4`}
              fill="#ffe9a3"
            />
          ),
      )}
      <path d="M160 54 320 22v62zm0 0L0 34v44z" fill="#ffe9a3" opacity=".24" />
      <path d="M46 146v32q58-10 102 6h24q44-16 102-6v-32z" fill="#3b82f6" />
      <path d="M54 138v32q58-12 106 10 48-22 106-10v-32z" fill="#dccdb6" />
      <path
        d="M70 116 56 162q58-14 104 14 46-28 104-14l-14-46q-52-10-90 14-38-24-90-14"
        fill="#fdf8ec"
      />
      <path
        d="M80 128q26-4 48 2m-51 8q30-4 58 4m-61 6q22-3 44 2m122-22q-26-4-48 2m51 8q-30-4-58 4m61 6q-22-3-44 2M160 150v24"
        fill="none"
        stroke="#c9b794"
        strokeWidth="2.5"
        strokeLinecap="round"
      />
      <path d="m149 66-7 82q18 7 36 0l-7-82z" fill="#fff" />
      <path d="m147.6 82-1.4 17h27.6l-1.4-17zm-2.8 33-1.4 17h33.2l-1.4-17z" fill="#d9483b" />
      <path d="M151 45h18v18h-18z" fill="#ffd95e" />
      <path d="M144 62h32v5h-32zm3-16 13-13 13 13z" fill="#d9483b" />
      <path d="M156 151v-10a4 4 0 0 1 8 0v10z" fill="#16224a" />
    </svg>
  );
}

const LIBRARY = `${base}/library/`;

/** Whether the server answers, or else the library has been kept on this device. */
async function canOpenLibrary(): Promise<boolean> {
  const worker = await navigator.serviceWorker?.getRegistration(LIBRARY).catch(() => undefined);
  if (worker?.active && worker.scope.endsWith(LIBRARY)) {
    return true;
  }
  return fetch(LIBRARY, { method: 'HEAD' }).then(
    () => true,
    () => false,
  );
}

/** The library is a site of its own beside this one, so the router must not take the link. */
export function LibraryTile(): ReactElement {
  const t = useText();
  const [isOutOfReach, setIsOutOfReach] = useState(false);

  async function open(event: MouseEvent): Promise<void> {
    if (isModified(event) || event.shiftKey) {
      return;
    }
    // Asked first, since offline the link would lead to the browser's own error page.
    event.preventDefault();
    const canOpen = await canOpenLibrary();
    setIsOutOfReach(!canOpen);
    if (canOpen) {
      location.assign(LIBRARY);
    }
  }

  return (
    <article className="arcade-tile" style={{ '--tile': '#3b82f6' } as CSSProperties}>
      <div className="arcade-tile-picture" aria-hidden="true">
        <OpenBook />
      </div>
      <div className="arcade-tile-text">
        <h3>
          <a href={LIBRARY} onClick={(event) => void open(event)}>
            {t('library')}
          </a>
        </h3>
        {isOutOfReach ? <p role="alert">{t('libraryOffline')}</p> : <p>{t('libraryOffer')}</p>}
        <ul className="arcade-chips">
          <li>{t('stories')}</li>
          <li>{t('readAloud')}</li>
        </ul>
      </div>
    </article>
  );
}
