import createPurifier from 'dompurify';

const TAGS = `a aside audio br div em h3 h4 h5 h6 hr img li mark ol p s span strong sub sup table
  tbody td th tr u ul video blockquote figure figcaption details summary pre code`;
const ATTRIBUTES = `alt class colspan controls decoding height href loading playsinline preload rel
  role rowspan sizes src srcset start style tabindex type value width lang dir`;
const STYLE =
  /^(width|aspect-ratio|(background-)?color|text-align):([\w\s#%./,]|light-dark\(|\))+$/;
const isOwnFile = (url: string): boolean => /^\s*[\w%][^:\\]*$/.test(url);

const ALLOWS: Record<string, (value: string) => boolean> = {
  style: (value) => value.split(';').every((declaration) => STYLE.test(declaration)),
  class: (value) =>
    /^parlour-book-(picture|table|title|subtitle|game|code|verse|caption|line)$/.test(value),
  src: isOwnFile,
  srcset: (value) => value.split(',').every(isOwnFile),
};

/** Leaves only the markup that the compiler writes. */
export function clean(html: string): string {
  // An instance of our own, since a host's hooks and ours must not meet.
  const purifier = createPurifier(window);
  purifier.addHook('uponSanitizeAttribute', (_, attribute) => {
    attribute.keepAttr &&= ALLOWS[attribute.attrName]?.(attribute.attrValue) ?? true;
  });
  return purifier.sanitize(html, {
    ALLOWED_TAGS: TAGS.split(/\s+/),
    ALLOWED_ATTR: ATTRIBUTES.split(/\s+/),
  });
}
