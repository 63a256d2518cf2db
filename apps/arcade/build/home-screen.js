import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import sharp from 'sharp';

/**
 * What a Home Screen needs to install one app: its icons and its web manifest.
 *
 * @param {{ id: string, name: string, description: string, route: string, Icon: Function }} app
 * @returns {Promise<Record<string, string | Buffer>>} contents by file name
 */
export async function homeScreenFiles({ id, name, description, route, Icon }) {
  const draw = (size) =>
    renderToStaticMarkup(
      createElement(Icon, { xmlns: 'http://www.w3.org/2000/svg', width: size, height: size }),
    );
  const files = { [`icons/${id}.svg`]: draw(64) };
  for (const size of [180, 192, 512]) {
    const picture = sharp(Buffer.from(draw(size)));
    files[`icons/${id}-${size}.png`] = await picture.png({ palette: true }).toBuffer();
  }
  const icon = (size, purpose) => ({
    src: `icons/${id}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  });
  files[`${route ? id : 'manifest'}.webmanifest`] = JSON.stringify({
    name,
    short_name: name,
    description,
    start_url: `./${route}`,
    scope: './',
    display: 'standalone',
    theme_color: '#173f35',
    background_color: '#173f35',
    icons: [icon(192, 'any'), icon(512, 'any'), icon(512, 'maskable')],
  });
  return files;
}
