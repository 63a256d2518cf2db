import GithubSlugger from 'github-slugger';
import markdownIt, { type MarkdownIt, type StateBlock, type Token } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { Fault } from '../../fault.ts';
import { LIMITS } from '../../limits.ts';
import type { Account } from '../account.ts';

/** A line in double brackets. Google Docs' download escapes them, and a style may wrap them. */
const DIRECTIVE = /^[*_]{0,3}(?:\\?\[){2}.*(?:\\?\]){2}[*_]{0,3}\s*\\?$/;
const OWN_ID = /\{#([^\s{}]+)(?: [^{}]*)?\}$/;

/** Such a line is a paragraph by itself, with or without blank lines round it. */
function directiveLine(state: StateBlock, line: number, _end: number, isAsking: boolean): boolean {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
  const text = state.src.slice(start, state.eMarks[line]);
  if (!DIRECTIVE.test(text)) {
    return false;
  }
  if (!isAsking) {
    state.push('paragraph_open', 'p', 1);
    Object.assign(state.push('inline', '', 0), {
      content: text.replace(/\\$/, '').trim(),
      children: [],
    });
    state.push('paragraph_close', 'p', -1);
    state.line = line + 1;
  }
  return true;
}

function makeParser(): MarkdownIt {
  const parser = markdownIt({ html: true, maxNesting: LIMITS.elementDepth });
  const { escapeHtml } = parser.utils;
  const { rules } = parser.renderer;
  // Links are checked later, where a bad one gets its warning.
  parser.validateLink = () => true;
  parser.block.ruler.before('table', 'directive', directiveLine, {
    alt: ['paragraph', 'reference', 'blockquote'],
  });

  // Notes stay where they are defined, so that one which nothing cites is reported.
  parser.use(footnotes as never).disable(['footnote_tail', 'footnote_inline']);
  const noteOf = (token: Token | undefined): string => escapeHtml(`note:${token?.meta?.label}`);
  rules.footnote_ref = (tokens, at) => `<a role="doc-noteref" href="#${noteOf(tokens[at])}"></a>`;
  rules.footnote_reference_open = (tokens, at) =>
    `<aside role="doc-footnote" id="${noteOf(tokens[at])}">`;
  rules.footnote_reference_close = () => '</aside>';

  rules.fence = (tokens, at) => {
    const { info = '', content = '' } = tokens[at] ?? {};
    if (!/^\s*(verse|poem)\s*$/i.test(info)) {
      return `<pre>\n${escapeHtml(content)}</pre>`;
    }
    const typeset = (line: string): string =>
      line.replace(
        /^(\s*)(.*)/,
        (_, indent: string, words: string) =>
          '&nbsp;'.repeat(indent.replaceAll('\t', '    ').length) + parser.renderInline(words),
      );
    const stanzas = content
      .split(/\n\s*\n/)
      .map((stanza) => stanza.split('\n').map(typeset).join('<br>'));
    return stanzas.map((stanza) => `<p class="verse">${stanza}</p>`).join('');
  };
  return parser;
}

const parser = makeParser();

/** Gives a heading the id that follows it in braces, or else the one that GitHub would. */
function nameHeading(open: Token, { children }: Token, slugger: GithubSlugger): void {
  const last = children?.at(-1);
  const own = last?.type === 'text' ? OWN_ID.exec(last.content) : null;
  if (last && own) {
    last.content = last.content.slice(0, own.index);
  }
  const words =
    children?.map(({ type, content }) => (/^(text|code_inline)$/.test(type) ? content : '')) ?? [];
  open.attrSet('id', own?.[1] ?? slugger.slug(words.join('').trim()));
}

/** A picture alone in its paragraph has its title for a caption. */
function addCaption({ children }: Token, close: Token): void {
  const [only, ...others] = children ?? [];
  const title = only?.type === 'image' && others.length === 0 && only.attrGet('title');
  if (title) {
    close.type = 'html_block';
    close.content = `</p><p class="caption">${parser.utils.escapeHtml(String(title))}</p>`;
  }
}

/** CommonMark, with tables and footnotes, as HTML. */
export function renderMarkdown(name: string, markdown: string, account: Account): string {
  const tokens = parser.parse(markdown, {});
  const slugger = new GithubSlugger();
  const lines = markdown.split('\n');
  let isInRow = false;
  tokens.forEach((token, at) => {
    const [next = token, after = token] = [tokens[at + 1], tokens[at + 2]];
    if (token.level >= LIMITS.elementDepth - 1) {
      throw new Fault(
        name,
        `Its lists or quotations nest deeper than the limit of ${LIMITS.elementDepth}.`,
      );
    } else if (token.type === 'heading_open') {
      nameHeading(token, next, slugger);
    } else if (token.type === 'paragraph_open') {
      addCaption(next, after);
    } else if (token.type === 'tr_open' || token.type === 'tr_close') {
      // The parser drops a row's cells beyond the heading's, so the row's whole line is owed.
      isInRow = next.type === 'td_open';
      account.hold(isInRow ? (lines[token.map?.[0] ?? -1] ?? '') : '');
    } else if (isInRow) {
      account.cover(token.content);
    }
  });
  return parser.renderer.render(tokens, parser.options, {});
}
