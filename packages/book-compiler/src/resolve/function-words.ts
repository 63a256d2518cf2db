import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** Ready-made lists for these two lack common pronouns, or hold words such as "world" and "day". */
const ENGLISH = `a about above across after again against ago all almost along already also although
always am among an and another any anybody anyone anything are aren't around as at away back be
because been before behind being below beneath beside between beyond both but by can can't cannot
could couldn't did didn't do does doesn't doing don't down during each either else enough even ever
every everybody everyone everything few for from had hadn't has hasn't have haven't having he he'd
he'll her here hers herself him himself his how however i i'd i'll i'm i've if in inside into is
isn't it its itself just least less let many may me might mine more most much must mustn't my myself
neither never no nobody none nor not nothing now of off often oh on once one only onto or other
others ought our ours ourselves out outside over own per perhaps quite rather said same shall she
she'd she'll should shouldn't since so some somebody someone something still such than that the
their theirs them themselves then there these they they'd they'll they're they've this those though
through till to too toward towards under unless until up upon us very was wasn't we we'd we'll we're
we've were weren't what whatever when where whether which while who whoever whom whose why will with
within without won't would wouldn't yes yet you you'd you'll you're you've your yours yourself`;

const GERMAN = `ab aber alle allem allen aller alles als also am an andere anderem anderen anderer
anderes ans auch auf aufs aus außer bei beide beiden beim bin bis bist da dabei dadurch dafür daher
damit danach dann daran darauf darf darin darum darüber das dass davon dazu daß dein deine deinem
deinen deiner dem den denen denn der deren des deshalb dessen dich die dies diese diesem diesen
dieser dieses dir doch dort du durch durfte eben ein eine einem einen einer eines einige einmal eins
er erst es etwa etwas euch euer eure für ganz gar gegen gewesen hab habe haben hast hat hatte hatten
hätte hätten her hier hin hinter ich ihm ihn ihnen ihr ihre ihrem ihren ihrer ihres im immer in indem
ins ist ja je jede jedem jeden jeder jedes jedoch jemand jene jener jetzt kann kannst kein keine
keinem keinen keiner konnte konnten können könnte mal man manche mehr mein meine meinem meinen meiner
mich mir mit muss musst musste mussten muß müssen nach neben nein nicht nichts nie niemand noch nun
nur ob obwohl oder oft ohne sagte schon sehr sei seid sein seine seinem seinen seiner seines seit
selbst sich sie sind so sogar solche soll sollen sollte sondern sonst um und uns unser unsere unter
viel viele vielleicht vom von vor war waren warum was weder wegen weil weiter welche welcher wem wen
wenn wer werde werden wie wieder will wir wird wirst wo wohl wollen wollte worden wurde wurden wäre
während würde würden zu zum zur zwar zwischen über`;

const READY_MADE = `af:afr ar:ara bg:bul ca:cat cs:ces da:dan el:ell es:spa et:est fa:fas fi:fin fr:fra
ga:gle he:heb hi:hin hr:hrv hu:hun id:ind it:ita ko:kor lt:lit lv:lav nb:nob nl:nld no:nob pl:pol
pt:por ro:ron ru:rus sk:slk sl:slv sv:swe tr:tur uk:ukr vi:vie`;

const listNames = new Map(READY_MADE.split(/\s+/).map((pair) => [pair.slice(0, 2), pair.slice(3)]));

const known = new Map([
  ['en', new Set(ENGLISH.split(/\s+/))],
  ['de', new Set(GERMAN.split(/\s+/))],
]);

/** The two-letter codes of the languages whose function words are known. */
export const LANGUAGES = [...known.keys(), ...listNames.keys()];

/** The ready-made lists are slow to load, so a book in English or German does without them. */
export function functionWordsOf(language: string): Set<string> {
  const name = listNames.get(language);
  if (name && !known.has(language)) {
    known.set(language, new Set(require('stopword')[name]));
  }
  return known.get(language) ?? new Set();
}
