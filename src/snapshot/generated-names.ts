/** The parts of ids and names that frameworks and servers make up anew for each rendering. */
const GENERATED = new RegExp(
  [
    '[\\da-f]{8}(-[\\da-f]{4}){3}-[\\da-f]{12}', // a UUID
    '[:«]r[\\da-z]*[:»]|_r_[\\da-z]*_', // React's useId
    '(?<![a-z])(ember|ext-gen|ext-comp|yui|gwt-uid|ui-id|uid|mui|rc|react|vue|v|mat|cdk|el-id|downshift|headlessui|radix|j_idt?)([-_][a-z]+)*[-_]?\\d+',
    '(?<![a-z\\d])(?=[a-z]*\\d)[\\da-f]{6,}(?![a-z\\d])', // a hash
    '(?<![a-z\\d])(?=[a-z\\d]{5})[a-z]*(\\d+[a-z]+){2}[a-z\\d]*', // letters and digits in turn
    '\\d{4,}',
  ].join('|'),
  'gi',
);

/** Longer names are not searched, which keeps the time for one name small. */
const LONGEST_NAME = 200;

/** What is left of an id or a name without its generated parts. */
export function lastingPart(name: string): string {
  return name.slice(0, LONGEST_NAME).replace(GENERATED, '#');
}

export function looksGenerated(name: string): boolean {
  return lastingPart(name) !== name;
}
