// Customs forms in a layout that misleads: a box number stands where labels usually do, and the label is underneath.
const CAPTIONS = [
  'Consignor',
  'Consignee',
  'Port of loading',
  'Port of discharge',
  'Country of origin',
  'Gross mass',
  'Net mass',
  'Invoice value',
  'Currency',
  'Commodity code',
  'Container number',
  'Vessel name',
  'Delivery terms',
  'Number of packages',
  'Warehouse',
  'Licence holder',
  'Freight charges',
  'Insurance',
  'Seal number',
  'Office of exit',
  'Guarantor',
  'Place of signature',
  'Carrier',
];

/** Form `number`, and the right label of each of its fields. */
export function customsForm(number) {
  const labels = Array.from(
    { length: 6 },
    (_, row) => CAPTIONS[(5 * number + row * (1 + (number % 7))) % CAPTIONS.length],
  );
  const rows = labels.map((label, row) => {
    const box = 6 * number + row;
    return `<tr><th>Box ${box}:</th><td><input name="b${box}"><br><small>${label}</small></td></tr>`;
  });
  const html = `<!doctype html><title>Customs form C${number}</title>
    <style>th { vertical-align: top; text-align: right } td { padding-bottom: 14px } small { color: gray }</style>
    <form><table>${rows.join('')}</table><button>Declare</button></form>`;
  return { key: `C${number}`, html, labels };
}
