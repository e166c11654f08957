import { z } from 'zod';
import { LIMITS } from '../common/limits.js';
import { depthOf } from './join-frames.js';
import { FIELD_KINDS, SNAPSHOT_FORMAT, UNEXPLORED_REASONS, type PageState, type Snapshot } from './types.js';

const text = z.string();
const index = z.int().nonnegative();
const flag = z.boolean().optional();
/** Chromium lays nothing out beyond 2^25 pixels. */
const pixels = z
  .number()
  .min(-(2 ** 27))
  .max(2 ** 27);
const size = z
  .number()
  .min(0)
  .max(2 ** 27);
const fingerprint = text.regex(/^[\w-]{1,64}$/);

const box = z.object({ x: pixels, y: pixels, width: size, height: size });

const steps = z.array(
  z.object({
    action: z.enum(['click', 'select']),
    frames: z.array(text),
    selector: text,
    value: text.optional(),
    text,
  }),
);

const address = {
  path: z.array(z.object({ kind: z.enum(['frame', 'shadow']), xpath: text })),
  xpath: text,
  frames: z.array(text),
  selector: text,
};

const options = z.array(z.object({ value: text, text, selected: flag, disabled: flag }));

const node = z.object({
  parent: z.int().min(-1),
  tag: text,
  display: text,
  position: z.enum(['absolute', 'fixed']).optional(),
  role: text.optional(),
  id: text.optional(),
  className: text.optional(),
});

const placedText = z.object({
  text,
  node: index,
  order: index,
  run: index,
  box,
  firstLine: box.optional(),
  lastLine: box.optional(),
  fontSize: size,
  fontWeight: size,
  italic: flag,
  color: index.max(0xffffff),
  origin: z.enum(['alt', 'generated', 'button']).optional(),
  unseen: flag,
});

const constraints = z.object({
  required: flag,
  disabled: flag,
  readOnly: flag,
  multiple: flag,
  pattern: text.optional(),
  min: text.optional(),
  max: text.optional(),
  step: text.optional(),
  minLength: z.int32().nonnegative().optional(),
  maxLength: z.int32().nonnegative().optional(),
  accept: text.optional(),
});

const field = z
  .object({
    ...address,
    fingerprint,
    form: index,
    repeated: flag,
    node: index,
    order: index,
    kind: z.enum(FIELD_KINDS),
    custom: flag,
    name: text.nullable(),
    id: text.nullable(),
    value: text.nullable(),
    defaultValue: text.nullable(),
    defaultChecked: flag,
    options,
    dependentOptions: z.array(z.object({ steps, options })).optional(),
    constraints,
    box,
    rightToLeft: flag,
    placeholder: text.optional(),
    autocomplete: text.optional(),
    ariaLabel: text.optional(),
    title: text.optional(),
    links: z.array(
      z.object({ via: z.enum(['for', 'wrap', 'aria-labelledby', 'aria-describedby']), text, texts: z.array(index) }),
    ),
  })
  .transform((given) => (given.kind === 'password' ? { ...given, value: null, defaultValue: null } : given));

const form = z.object({
  ...address,
  fingerprint,
  implied: z.boolean(),
  name: text.nullable(),
  id: text.nullable(),
  action: text.nullable(),
  method: text,
  encoding: text,
  submits: z.array(z.object({ ...address, text, name: text.nullable(), value: text.nullable() })),
  hiddenFields: z.array(text),
});

const state = z.object({
  steps,
  width: size,
  height: size,
  nodes: z.array(node).max(LIMITS.pageNodes.max),
  texts: z.array(placedText).max(LIMITS.pageNodes.max),
  fields: z.array(field).max(LIMITS.pageFields.max),
});

export const snapshotSchema: z.ZodType<Snapshot> = z
  .object({
    format: z.literal(SNAPSHOT_FORMAT),
    url: text.nullable(),
    title: text,
    lang: text,
    forms: z.array(form),
    states: z.array(state).min(1),
    unexplored: z.array(z.enum(UNEXPLORED_REASONS)),
  })
  .check((context) => {
    const message = context.issues.length ? undefined : faultIn(context.value);
    if (message) context.issues.push({ code: 'custom', message, input: context.value });
  });

/** The first broken rule that types alone can't state. */
function faultIn({ forms, states }: Snapshot): string | undefined {
  if (new Set(forms.map((each) => each.fingerprint)).size < forms.length) return 'two forms share a fingerprint';
  const reported = new Set<string>();
  for (const [position, each] of states.entries()) {
    const fault = faultInState(each, forms.length, reported);
    if (fault) return `states.${position}: ${fault}`;
  }
  return undefined;
}

function faultInState(
  { nodes, texts, fields }: PageState,
  formCount: number,
  reported: Set<string>,
): string | undefined {
  if (nodes.some(({ parent }, position) => parent >= position)) return 'a node comes before its parent';
  if (depthOf(nodes) > LIMITS.pageDepth.max) return `nodes are nested over ${LIMITS.pageDepth.max} deep (pageDepth)`;
  for (const items of [texts, fields]) {
    if (items.some((item) => item.node >= nodes.length)) return 'a text or field names a node that is not there';
    if (items.some((item, position) => position > 0 && item.order <= items[position - 1]!.order)) {
      return 'texts or fields are out of order';
    }
  }
  for (const each of fields) {
    if (each.form >= formCount) return `field ${each.fingerprint} names a form that is not there`;
    if (each.links.some((link) => link.texts.some((position) => position >= texts.length))) {
      return `field ${each.fingerprint} links to a text that is not there`;
    }
    if (reported.has(each.fingerprint) !== Boolean(each.repeated))
      return `field ${each.fingerprint} is not reported once`;
    reported.add(each.fingerprint);
  }
  return undefined;
}
