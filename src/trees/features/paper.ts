import type { Unit } from '../units.js';
import type { Description } from './description.js';

const TEXT_FACTS = Object.entries({
  containsComma: /,/,
  containsColon: /:/,
  containsSemicolon: /;/,
  containsHyphen: /-/,
  containsDot: /\./,
  containsSpace: / /,
  containsDigit: /\d/,
  isNumber: /^\d+(\.\d+)?$/,
  isLetters: /^\p{L}+$/u,
  isUpperCase: /^\P{Ll}+$/u,
  startsWithCapital: /^\p{Lu}/u,
  isEmpty: /^$/,
});

/** The features of §4.2: the symbols of each clique and, with `attributes`, a node's own and its preprocessed ones. */
export function paperFeatures(featureSet: 'structure' | 'attributes'): (unit: Unit) => Description {
  return (unit) => {
    const symbol = symbolOf(unit);
    const above = symbolOf(unit.parent);
    return {
      features: featureSet === 'structure' ? [symbol] : [symbol, ...attributesOf(unit)],
      edge: [`${above} ${symbol}`],
      triangle: [`${above} ${symbolOf(unit.parent?.children[unit.slot - 1])} ${symbol}`],
    };
  };
}

function symbolOf(unit: Unit | null | undefined): string {
  return unit ? `${unit.target.kind}:${unit.target.name}` : '';
}

function attributesOf({ target, children, slot, text, depth }: Unit): string[] {
  const elements = children.filter((child) => child.target.kind === 'element').length;
  return [
    ...target.attributes.map(({ name, value }) => `@${name}=${value}`),
    `children=${elements}`,
    `depth=${depth}`,
    `position=${slot}`,
    ...(elements ? [] : TEXT_FACTS.map(([name, pattern]) => `${name}=${pattern.test(text)}`)),
  ];
}
