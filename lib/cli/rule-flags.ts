import { parseArgs } from 'node:util';
import { type Command, Option } from 'commander';
import { readTexts, TextReader } from '../input/read-text.js';
import { readValues } from '../input/read-values.js';
import { shapeOf } from '../input/shape.js';
import { allowedBy, defaultOf, nameField, oneOf, validate } from '../input/validate.js';
import { BUILT_IN } from '../models/lookup.js';
import type { Model } from '../models/model.js';
import { MAX_CELLS } from '../sweep/planning/plan.js';
import { flagFor, givenTwice, warn } from './flags.js';

type Texts = Record<string, string>;
type Values = Record<string, unknown>;

/** A flag for each option of each game. They gather text, which is read once the game is known. */
export class RuleFlags {
  /** What was typed before any `--variant`. */
  readonly base: Texts = Object.create(null);
  private section = this.base;

  private constructor(
    /** The first is the default. */
    private readonly models: readonly Model[],
    /** The games that help speaks of. */
    private readonly described: readonly Model[],
  ) {}

  /** Looks ahead in `args`, since `--game` decides which flags help lists. */
  static async for(args: string[]): Promise<RuleFlags> {
    const { game } = parseArgs({ args, strict: false, options: { game: { type: 'string' } } }).values;
    const named = BUILT_IN.filter(({ name }) => String(game).split(',').includes(name));
    return new RuleFlags(BUILT_IN, named.length > 0 ? named : BUILT_IN);
  }

  addTo(command: Command, without: string[] = []): void {
    const names = this.models.map(({ name }) => name);
    const keys = new Set(this.models.flatMap(({ options }) => Object.keys(options)));
    command.addOption(this.flag('game', `${oneOf(names)} (default ${names[0]}). With --help, shows its rules alone`));
    for (const key of keys) {
      if (without.includes(key)) continue;
      const help = this.helpFor(key);
      command.addOption(this.flag(key, help).hideHelp(help === ''));
    }
  }

  /** The flags that follow go into the texts returned. */
  startSection(): Texts {
    this.section = Object.create(null);
    return this.section;
  }

  /** One value for each flag in `texts`, as `play` takes them. */
  async one({ game, ...texts }: Texts): Promise<Values> {
    const model = this.modelNamed(game ?? this.base.game);
    return { game: model.name, ...readTexts(model.options, texts, warn) };
  }

  /** The values to try for each flag, in the order typed. */
  async many(): Promise<Record<string, unknown[]>> {
    const models = (this.base.game?.split(',') ?? [undefined]).map((name) => this.modelNamed(name?.trim()));
    const read = (key: string, text: string): unknown[] => {
      if (key === 'game') return models.map(({ name }) => name);
      const option = models.find((model) => hasOption(model, key))?.options[key];
      return option ? readValues(new TextReader(key, option, warn), text, MAX_CELLS) : [text];
    };
    return Object.fromEntries(Object.entries(this.base).map(([key, text]) => [key, read(key, text)]));
  }

  private modelNamed(game: string | undefined): Model {
    const names = this.models.map(({ name }) => name);
    const chosen = validate<{ game: string }>({ game: nameField(names, names[0]) }, { game }, 'spec').game;
    return this.models[names.indexOf(chosen)];
  }

  private flag(key: string, help: string): Option {
    const owner = this.models.find((model) => hasOption(model, key));
    const isSwitch = owner !== undefined && shapeOf(owner.options[key]).boolean;
    const option = new Option(`${flagFor(key)} ${isSwitch ? '[true|false]' : '<value>'}`, help).helpGroup('Rules:');
    // To commander, a user's `noDebt` would be the opposite of a flag `--debt`.
    option.negate = false;
    if (isSwitch) option.preset('true');
    return option.argParser((text: string) => {
      if (key in this.section) throw givenTwice(key);
      this.section[key] = text;
    });
  }

  /** What the option allows, once for each set of games that agree. */
  private helpFor(key: string): string {
    const gamesByRule = new Map<string, string[]>();
    for (const { name, options } of this.described.filter((model) => hasOption(model, key))) {
      const fallback = defaultOf(options[key].schema);
      const rule = allowedBy(options[key].schema) + (fallback === undefined ? '' : ` (default ${fallback})`);
      gamesByRule.set(rule, [...(gamesByRule.get(rule) ?? []), name]);
    }
    const lines = [...gamesByRule].map(([rule, games]) =>
      games.length === this.described.length ? rule : `${games.join(', ')}: ${rule}`,
    );
    return lines.join('\n');
  }
}

function hasOption({ options }: Model, key: string): boolean {
  return Object.hasOwn(options, key);
}
