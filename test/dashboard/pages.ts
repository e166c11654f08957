export interface DroppedFile {
  name: string;
  bytes: Buffer;
}

export const MARKUP = '<img src=x onerror=alert(1)><b>Note</b> to us';

export const ORDER_PAGE = `<!doctype html><meta charset="utf-8"><title>Order</title>
<script>top.ranInDashboard = true</script>
<form><h2>Your order</h2>
  <p>Full name<br><input name="name"></p>
  <p>Email address<br><input name="email" type="email"></p>
  <p><label for="phone">Phone</label><br><input id="phone" name="phone"> <small>Only for the courier</small></p>
  <p><label>${MARKUP.replaceAll('<', '&lt;')}<br><input name="note"></label></p>
</form>`;

const CAPTIONS = ['Prénom', 'Surname', 'E-mail', 'Street', 'City', 'Postcode'];

/** Pages in windows-1252, each with its fields in another order. */
export function shopFiles(count: number): DroppedFile[] {
  return Array.from({ length: count }, (_, shop) => {
    const rows = CAPTIONS.map((_, row) => {
      const id = `f${shop}_${row}`;
      const caption = CAPTIONS[(row + shop) % CAPTIONS.length];
      return `<tr><td><label for="${id}">${caption}</label><td><input id="${id}" name="${id}">`;
    });
    const html = `<meta charset="windows-1252"><title>Shop ${shop}</title><form><table>${rows.join('')}</table></form>`;
    return { name: `shop-${shop}.html`, bytes: Buffer.from(html, 'latin1') };
  });
}

export function bookFile(title: string): DroppedFile {
  return {
    name: `${title}.xml`,
    bytes: Buffer.from(`<book lang="en"><title>${title}</title><year>1965</year></book>`),
  };
}
