import { cloudWords, dealAnagram, type BookGameId, type Material } from '@parlour/book-games';
import { Sparkle } from 'lucide-react';
import type { ReactElement } from 'react';

interface ArtProps {
  material: Material;
}

/** A tile looks the same at every visit, and on a server. */
const steady = (): number => 0.6;

/** Ranks, so that the commonest words fall in the middle. */
const CLOUD_ORDER = [7, 3, 9, 5, 0, 6, 2, 8, 1, 4, 10];

function CloudArt({ material }: ArtProps): ReactElement {
  const words = cloudWords(material, steady).filter(({ word }) => word.length <= 14);
  return (
    <span className="parlour-bookgames-art-cloud" lang={material.language}>
      {CLOUD_ORDER.filter((rank) => rank < words.length).map((rank) => (
        <span key={rank} data-ink={rank % 3} style={{ fontSize: `${0.75 + 1.25 / (rank + 1)}em` }}>
          {words[rank]?.word}
        </span>
      ))}
    </span>
  );
}

function AnagramArt({ material }: ArtProps): ReactElement {
  const short = Object.entries(material.words).filter(([word]) => /^.{4,5}$/u.test(word));
  const anagram =
    dealAnagram({ ...material, words: Object.fromEntries(short) }, steady) ??
    dealAnagram(material, steady);
  const tiles = anagram?.tiles.slice(0, 5) ?? [];
  return (
    <svg viewBox="0 0 160 90" lang={material.language}>
      {tiles.map((letter, place) => {
        const x = 80 + (place - (tiles.length - 1) / 2) * 29;
        const tilt = [-9, 7, -4, 11, -7][place];
        return (
          <g key={place} transform={`translate(${x} ${place % 2 ? 53 : 38}) rotate(${tilt})`}>
            <rect x="-13" y="-14" width="26" height="30" rx="4" data-paint="accent" />
            <rect x="-13" y="-15" width="26" height="28" rx="4" data-paint="card" />
            <text y="5">{letter}</text>
          </g>
        );
      })}
    </svg>
  );
}

function GapsArt(): ReactElement {
  return (
    <svg viewBox="0 0 160 90">
      <g transform="rotate(-3 80 45)">
        <rect x="26" y="11" width="108" height="90" rx="4" data-paint="card" />
        <path
          data-paint="print"
          d="M38 25h22m7 0h30m7 0h18M38 41h14m55 0h15M38 57h28m7 0h16m7 0h26M78 73h20m7 0h12"
        />
        <rect x="59" y="35" width="41" height="12" rx="3" data-paint="dashes" />
        <rect x="36" y="67" width="35" height="12" rx="3" data-paint="accent" />
        <path data-paint="accent" d="m92 41 3-10 26-24 7 7-26 24z" />
      </g>
    </svg>
  );
}

function Print({ src, at }: { src?: string; at: string }): ReactElement {
  return (
    <g transform={at}>
      <rect x="-22" y="-26" width="44" height="52" rx="4" data-paint={src ? 'card' : 'accent'} />
      {src ? (
        <image
          href={src}
          x="-19"
          y="-23"
          width="38"
          height="46"
          preserveAspectRatio="xMidYMid slice"
        />
      ) : (
        <Sparkle x="-12" y="-12" color="var(--pl-on-accent)" />
      )}
    </g>
  );
}

function MemoryArt({ material }: ArtProps): ReactElement {
  const src = material.pictures[0]?.src;
  return (
    <svg viewBox="0 0 160 90">
      <Print at="translate(80 41)" />
      <Print src={src} at="translate(37 48) rotate(-10)" />
      <Print src={src} at="translate(123 48) rotate(10)" />
    </svg>
  );
}

function OrderArt({ material: { pictures } }: ArtProps): ReactElement {
  return (
    <svg viewBox="0 0 160 90">
      <path data-paint="dashes" d="M30 66q50 30 100 0" />
      {[30, 80, 130].map((x, place) => (
        <g key={x} transform={`translate(${x} ${place === 1 ? 44 : 36})`}>
          <Print src={pictures[place]?.src} at="scale(0.95)" />
          <circle cy="29" r="11" data-paint="card" />
          <text y="35">{place === 2 ? '?' : place + 1}</text>
        </g>
      ))}
    </svg>
  );
}

function OwnArt(): ReactElement {
  return (
    <svg viewBox="0 0 160 90">
      <path data-paint="accent" d="M30 46h100v33H88q-8 5-16 0H30z" />
      <path data-paint="card" d="M80 47q-20-13-45-6v32q25-5 45 4 20-9 45-4V41q-25-7-45 6v30" />
      <path
        data-paint="print"
        d="M44 52q14-2 27 3M44 62q14-2 27 3M116 52q-14-2-27 3M116 62q-14-2-27 3"
      />
      <path
        data-paint="accent"
        d="M80 8q2 12 14 14-12 2-14 14-2-12-14-14 12-2 14-14M52 20l2 5 5 2-5 2-2 5-2-5-5-2 5-2zM108 14l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"
      />
    </svg>
  );
}

const ART = {
  'word-cloud': CloudArt,
  anagrams: AnagramArt,
  'fill-the-gaps': GapsArt,
  'memory-images': MemoryArt,
  'order-images': OrderArt,
};

/** A game's picture in the list. `null` stands for an author's own game. */
export function TileArt({ game, material }: ArtProps & { game: BookGameId | null }): ReactElement {
  const Art = game ? ART[game] : OwnArt;
  return (
    <span className="parlour-bookgames-art" aria-hidden="true">
      <Art material={material} />
    </span>
  );
}
