// Turns a plain-text story into the one-line HTML that Google Docs exports.
const STYLES = [
  'ol{margin:0;padding:0}table td,table th{padding:0}',
  '.c0{padding-top:0pt;padding-bottom:10pt;line-height:1.15;orphans:2;widows:2;text-align:left}',
  '.c1{color:#000000;font-weight:400;text-decoration:none;vertical-align:baseline;font-size:11pt;font-family:"Georgia";font-style:normal}',
  '.c2{font-style:italic}.c3{font-weight:700}.c4{padding-bottom:10pt;line-height:1.15;text-align:center}',
  '.c5{color:#1155cc;text-decoration:underline}.c6{color:inherit;text-decoration:inherit}',
  '.c7{color:#1f7a55}.c8{height:11pt}.c9{padding:0;margin:0}.c10{margin-left:36pt}.c11{margin-left:72pt}',
  '.c12{border-spacing:0;border-collapse:collapse}.c13{padding:5pt;border:1pt solid #000000;width:156pt}',
  '.c14{width:33%;height:1px}.c15{background-color:#ffffff;max-width:468pt;padding:72pt}',
  '.c16{color:#000000;font-weight:400;font-family:"Georgia";font-style:normal}',
  'ol.lst-kix_p4r7-0{list-style-type:none}ul.lst-kix_p4r7-1{list-style-type:none}',
  '.lst-kix_p4r7-0>li{counter-increment:lst-ctn-kix_p4r7-0}',
  '.lst-kix_p4r7-0>li:before{content:"" counter(lst-ctn-kix_p4r7-0,decimal) ". "}',
  '.lst-kix_p4r7-1>li:before{content:"\\0025cb   "}',
  '.title{font-size:26pt}.subtitle{color:#666666;font-size:15pt}h1{font-size:20pt}',
].join('');

const ENTITIES = {
  '&': 'amp',
  '<': 'lt',
  '"': 'quot',
  '’': 'rsquo',
  '“': 'ldquo',
  '”': 'rdquo',
  '„': 'bdquo',
  ä: 'auml',
  ö: 'ouml',
  ü: 'uuml',
  Ä: 'Auml',
  Ö: 'Ouml',
  Ü: 'Uuml',
  ß: 'szlig',
};
const PAGE_WIDTH = 624;
const UPRIGHT =
  'transform: rotate(0.00rad) translateZ(0px); -webkit-transform: rotate(0.00rad) translateZ(0px);';

const escape = (text) =>
  text.replace(/[&<"]|[^ -~]/gu, (sign) => `&${ENTITIES[sign] ?? `#${sign.codePointAt(0)}`};`);
const span = (classes, text) =>
  `<span class="${classes}">${escape(text).replace(/^ /, '&nbsp;')}</span>`;
const anchor = (title) => `h.${Buffer.from(title).toString('hex').slice(-12)}`;
const paragraph = (html, classes = 'c0') => `<p class="${classes}">${html}</p>`;
const px = (length) => `${length.toFixed(2)}px`;

const RUNS = [
  [/^\*\*(.+)\*\*$/, (text) => span('c3', text)],
  [/^\*(.+)\*$/, (text) => span('c2', text)],
  [/^\{(.+)\}$/, (text) => span('c7', text)],
  [/^\[\^(\d)\]$/, (n) => `<sup><a href="#ftnt${n}" id="ftnt_ref${n}">[${n}]</a></sup>`],
  [
    /^\[(.+)\]\(#(.+)\)$/,
    (text, to) => `<span class="c5"><a class="c6" href="#${anchor(to)}">${escape(text)}</a></span>`,
  ],
  [/^(.+)$/, (text) => span('c1', text)],
];

function firstRule(rules, text) {
  const [pattern, write] = rules.find(([candidate]) => candidate.test(text));
  return write(...pattern.exec(text).slice(1));
}

const runs = (text) =>
  text
    .split(/(\*\*.+?\*\*|\*.+?\*|\{.+?\}|\[\^\d\]|\[[^[\]]+\]\(#.+?\))/)
    .filter(Boolean)
    .map((run) => firstRule(RUNS, run))
    .join('');

function picture(alt, { file, ratio }, crop = '0,0,1,1') {
  const [left, top, across, down] = crop.split(',').map(Number);
  const width = PAGE_WIDTH / across;
  const height = width / ratio;
  const frame = `overflow: hidden; display: inline-block; margin: 0.00px 0.00px; border: 0.00px solid #000000; ${UPRIGHT} width: ${px(PAGE_WIDTH)}; height: ${px(height * down)};`;
  const place = `width: ${px(width)}; height: ${px(height)}; margin-left: ${px(-left * width)}; margin-top: ${px(-top * height)}; ${UPRIGHT}`;
  const image = `<img alt="${escape(alt)}" src="images/${file}" style="${place}" title="">`;
  return paragraph(`<span style="${frame}">${image}</span>`, 'c4');
}

function table(block) {
  const cell = (text) =>
    `<td class="c13" colspan="1" rowspan="1">${paragraph(runs(text.trim()))}</td>`;
  const row = (text) => `<tr>${text.split('|').slice(1, -1).map(cell).join('')}</tr>`;
  return `<table class="c12">${block.split('\n').map(row).join('')}</table>`;
}

// Docs writes each stretch of one depth as a list of its own.
function list(block) {
  return block
    .match(/(?:^\d.*\n?)+|(?:^ +-.*\n?)+/gm)
    .map((stretch) => {
      const number = parseInt(stretch);
      const items = stretch
        .trim()
        .split('\n')
        .map((item) => runs(item.replace(/^\s*(\d\.|-) /, '')))
        .map((item) => `<li class="c0 ${number ? 'c10' : 'c11'} li-bullet-0">${item}</li>`)
        .join('');
      return number
        ? `<ol class="c9 lst-kix_p4r7-0${number === 1 ? ' start' : ''}" start="${number}">${items}</ol>`
        : `<ul class="c9 lst-kix_p4r7-1 start">${items}</ul>`;
    })
    .join('');
}

export function manuscript(story, pictures) {
  const notes = [];
  const front = (kind) => (text) =>
    `<p class="c0 ${kind}" id="${anchor(text)}">${span('c16', text)}</p>`;
  const blocks = [
    [/^% (.+)/, front('title')],
    [/^%% (.+)/, front('subtitle')],
    [
      /^# (.+)/,
      (text) =>
        `<hr style="page-break-before:always;display:none;">${paragraph(span('c1', ''), 'c0 c8')}` +
        `<h1 class="c0" id="${anchor(text)}">${span('c16', text)}</h1>`,
    ],
    [/^\^ (.+)/, (text) => paragraph(runs(text), 'c4')],
    [/^---$/, () => '<hr>'],
    [
      /^!\[(.+)\]\((\S+)(?: crop=(.+))?\)$/,
      (alt, name, crop) => picture(alt, pictures[name], crop),
    ],
    [/^(\|.+)/s, table],
    [/^(1\. .+)/s, list],
    [
      /^\[\^(\d)\]:(.+)/,
      (n, text) => {
        const back = `<a href="#ftnt_ref${n}" id="ftnt${n}">[${n}]</a>`;
        notes.push(`<div>${paragraph(back + runs(text))}</div>`);
        return '';
      },
    ],
    [/^(.+)$/, (text) => paragraph(runs(text))],
  ];
  const body = story
    .trim()
    .split('\n\n')
    .map((block) => firstRule(blocks, block))
    .join('');
  const foot = notes.length > 0 ? `<hr class="c14">${notes.join('')}` : '';
  const head = `<meta content="text/html; charset=UTF-8" http-equiv="content-type"><style type="text/css">${STYLES}</style>`;
  return `<html><head>${head}</head><body class="c15 doc-content">${body}${foot}</body></html>`;
}
