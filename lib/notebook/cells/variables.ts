/** Strict, so that variables are found when code is compiled. Looking them up at run time is 80 times slower. */
const EVALUATOR = `'use strict'; return (__code) => eval(__code);`;

/** The variables that all cells share. Each is declared once, in a scope inside those of the earlier ones. */
export class Variables {
  private evaluate: (code: string) => unknown;
  private readonly declared = new Set<string>();
  private assigned = new Set<string>();

  constructor(given: Record<string, unknown>) {
    this.evaluate = new Function(...Object.keys(given), EVALUATOR)(...Object.values(given));
  }

  /** The value of `expression`, which may assign to `names`. Stack traces call its text `url`, and start at line 2. */
  compile(expression: string, names: Set<string>, url: string): unknown {
    const fresh = [...names].filter((name) => !this.declared.has(name));
    if (fresh.length > 0) {
      this.evaluate = this.evaluate(
        `(() => { let ${fresh}; return (__code) => eval(__code); })()`,
      ) as typeof this.evaluate;
      for (const name of fresh) this.declared.add(name);
    }
    // To read what a failed cell never reached should be an error, and not `undefined`.
    const unreached = [...this.declared].filter((name) => !this.assigned.has(name) && !names.has(name));
    const hidden = unreached.map((name) => `let ${name};`).join('');
    return this.evaluate(`(() => { return (\n${expression}); ${hidden} })()\n//# sourceURL=${url}`);
  }

  values(): Record<string, unknown> {
    return this.evaluate(`({ __proto__: null, ${[...this.assigned]} })`) as Record<string, unknown>;
  }

  /** A function that gives each variable its present value again, and forgets those that are assigned later. */
  remember(): () => void {
    const values = this.values();
    return () => {
      (this.evaluate(`(__values) => ({ ${[...this.declared]} } = __values)`) as (given: unknown) => void)(values);
      this.assigned = new Set(Object.keys(values));
    };
  }

  markAssigned(name: string): void {
    this.assigned.add(name);
  }
}
