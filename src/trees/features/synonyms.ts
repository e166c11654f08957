import { stemOf } from '../../labels/words.js';

/** Words that English schemas use for one thing, in catalogues, shops, listings, directories and bibliographies. */
const GROUPS = [
  'author creator artist maker writer painter composer designer photographer who by',
  'title heading headline',
  'description desc descr summary abstract synopsis overview details',
  'note remark comment annotation',
  'biography bio biographical',
  'type category classification class kind genre concept',
  'keyword tag subject topic',
  'id identifier key uid guid sku',
  'number no num nr',
  'url uri link href website homepage',
  'image img picture photo thumbnail src media video audio resource',
  'document page',
  'date dated year when time',
  'created creation made produced production',
  'birth born dob begin start',
  'death died dod end',
  'life lifespan period',
  'place location where city town state region geography site',
  'country nationality nation citizenship',
  'address addr street',
  'zip postcode postal',
  'phone telephone tel mobile',
  'email mail',
  'size dimension dim measurement extent height width length depth',
  'material medium technique fabric',
  'price cost amount fee',
  'quantity qty count',
  'brand manufacturer make vendor supplier',
  'company organization organisation org employer firm',
  'occupation profession job role',
  'rights copyright license licence owner',
  'provenance credit acknowledgement',
  'rating score stars',
  'surname lastname family',
  'language lang locale',
  'instructor teacher lecturer',
];

const HEADS = new Map(GROUPS.flatMap((group) => group.split(' ').map((word, _, words) => [stemOf(word), words[0]!])));

/** The first word of the group that holds a stem. */
export function meaningOf(stem: string): string | undefined {
  return HEADS.get(stem);
}
