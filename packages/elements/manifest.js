import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { attributeOf, TAGS } from './src/tags.ts';

const commentOf = (node) => node.jsDoc?.[0].comment;

function interfacesIn(node, found = new Map()) {
  if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) {
    found.set(node.name.text, node);
  }
  ts.forEachChild(node, (child) => void interfacesIn(child, found));
  return found;
}

const describeMember = (member) => ({
  name: member.name.text,
  description: commentOf(member),
  ...(ts.isMethodSignature(member)
    ? { kind: 'method', return: { type: { text: member.type.getText() } } }
    : { kind: 'field', type: { text: member.type.getText() } }),
});

/**
 * The Custom Elements Manifest: the list of tags, with the types and comments of their interfaces.
 *
 * @param {string} typesFile
 */
export function describeTags(typesFile) {
  const text = readFileSync(typesFile, 'utf8');
  const interfaces = interfacesIn(
    ts.createSourceFile(typesFile, text, ts.ScriptTarget.Latest, true),
  );

  function membersOf(name) {
    const { type, members = [], heritageClauses = [] } = interfaces.get(name) ?? {};
    if (type) {
      return membersOf(type.typeName.text);
    }
    const parents = heritageClauses.flatMap(({ types }) => types);
    return [
      ...parents.flatMap(({ expression }) => membersOf(expression.text)),
      ...members.map(describeMember),
    ];
  }

  const declarations = interfaces.get('HTMLElementTagNameMap').members.map((entry) => {
    const [tagName, name] = [entry.name.text, entry.type.getText()];
    const { props, events } = TAGS[tagName];
    const members = membersOf(name);
    const attributes = members
      .filter((member) => props[member.name])
      .map(({ name: fieldName, description, type }) => ({
        ...{ name: attributeOf(fieldName), fieldName },
        ...{ description, type },
      }));
    return {
      ...{ kind: 'class', customElement: true, name, tagName, members, attributes },
      description: commentOf(entry),
      events: membersOf('GlobalEventHandlersEventMap')
        .filter((event) => Object.values(events).some(({ type }) => type === event.name))
        .map(({ name, description, type }) => ({ name, description, type })),
    };
  });
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name },
  }));
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path: 'dist/parlour.js', declarations, exports }],
  };
}
