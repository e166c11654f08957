/** Files and strings are served from here: a `file:` page could frame any other file. `.invalid` never resolves (RFC 6761). */
export const LOCAL_ORIGIN = 'http://page.formlex.invalid';
