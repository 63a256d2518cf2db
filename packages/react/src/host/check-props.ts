import { LONGEST_NAME, refusedSetting, wholeNumber, type Game } from '@parlour/core';
import * as v from 'valibot';
import { FEATURES } from './features.ts';

/** The longest seed that a record may hold. */
const LONGEST_SEED = 1000;

/** A prop that cannot be used. */
export interface PropFault {
  /** The way to it, as in `players.1.name`. */
  name: string;
  reason: string;
  /** What it should be, much as a type is written. A refused setting has only its reason. */
  expected?: string;
}

interface Rules {
  game: Pick<Game<unknown, unknown, unknown, unknown>, 'seats' | 'parseConfig'>;
  agent?: { levels: number };
}

type Check = [schema: v.GenericSchema, expected: string];

const TEXT: Check = [v.string(), 'string'];
const CALLBACK: Check = [v.function(), 'function'];

const switches = v.record(v.picklist(FEATURES), v.nullish(v.boolean()));
const texts = v.record(v.string(), v.union([v.string(), v.object({})]));
// `memo`, `lazy` and `forwardRef` give objects. An element is one too, but it has props.
const component = v.union([
  v.function(),
  v.object({ $$typeof: v.symbol(), props: v.optional(v.never()) }),
]);

const range = (min: number, max: number): string => (min === max ? `${min}` : `${min}–${max}`);

function checksFor({ game: { seats }, agent }: Rules): Record<string, Check> {
  const levels = agent?.levels ?? 0;
  const player = v.strictObject({
    name: v.nullish(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
    computer: v.nullish(v.union([v.literal(false), v.literal(levels > 0), wholeNumber(1, levels)])),
  });
  const computer = levels > 0 ? `, computer?: ${range(1, levels)}` : '';
  return {
    players: [
      v.pipe(v.array(player), v.minLength(seats.min), v.maxLength(seats.max)),
      `[${range(seats.min, seats.max)} × { name?: string (≤ ${LONGEST_NAME})${computer} }]`,
    ],
    locked: [v.boolean(), 'true | false'],
    sound: [v.boolean(), 'true | false'],
    seed: [v.pipe(v.string(), v.maxLength(LONGEST_SEED)), `string (≤ ${LONGEST_SEED})`],
    saveKey: TEXT,
    storage: [
      v.object({ getItem: v.function(), setItem: v.function() }),
      '{ getItem, setItem, removeItem }',
    ],
    locale: TEXT,
    theme: [v.picklist(['light', 'dark', 'system']), 'light | dark | system'],
    features: [switches, `{ ${FEATURES.join(' | ')}: true | false }`],
    messages: [v.record(v.string(), texts), '{ en: { key: string } }'],
    components: [v.record(v.string(), v.nullish(component)), '{ Results: Component }'],
    className: TEXT,
    style: [v.object({}), 'object'],
    onMove: CALLBACK,
    onFinish: CALLBACK,
  };
}

/** The first prop that is wrong, for a host that no compiler has warned. */
export function findPropFault(rules: Rules, props: { config?: unknown }): PropFault | null {
  for (const [prop, [schema, expected]] of Object.entries(checksFor(rules))) {
    const [issue] = v.safeParse(v.nullish(schema), Reflect.get(props, prop)).issues ?? [];
    if (issue) {
      const name = [prop, ...(issue.path ?? []).map(({ key }) => key)].join('.');
      return { name, reason: 'bad-prop', expected };
    }
  }
  const { config = {} } = props;
  const parsed = rules.game.parseConfig(config);
  if (parsed.ok) {
    return null;
  }
  const setting = refusedSetting(rules.game, config);
  return { name: setting === null ? 'config' : `config.${setting}`, reason: parsed.reason };
}

/** The props that are not wrong, for the frame around a fault. */
export function soundProps<Props extends object>(rules: Rules, props: Props): Partial<Props> {
  const checks = checksFor(rules);
  const sound = Object.entries(props).filter(([prop, value]) =>
    v.is(checks[prop]?.[0] ?? v.unknown(), value),
  );
  return Object.fromEntries(sound) as Partial<Props>;
}
