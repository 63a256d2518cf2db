import { ArgTypes, Canvas, Heading, Markdown, Subheading } from '@storybook/addon-docs/blocks';

/** The story and the props stand in for the picture and the tables, and no file lies here to link to. */
const openingOf = (readme) =>
  readme
    .split('\n## ')[0]
    .replace(/^!\[.*$/gm, '')
    .replace(/\[([^\]]+)\]\(\.[^)]+\)/g, '$1');

/** A package's README, one story to play with, and the props of each component that it exports. */
export function About({ readme, story, exported }) {
  const components = Object.entries(exported).filter(
    ([name, value]) =>
      /^[A-Z]/.test(name) && Object.keys(value.__docgenInfo?.props ?? {}).length > 0,
  );
  return (
    <>
      <Markdown>{openingOf(readme)}</Markdown>
      <Canvas of={story} sourceState="none" />
      <Heading>Props</Heading>
      {components.map(([name, component]) => (
        <section key={name}>
          <Subheading>{name}</Subheading>
          <Markdown>{component.__docgenInfo.description}</Markdown>
          <ArgTypes of={component} />
        </section>
      ))}
    </>
  );
}
