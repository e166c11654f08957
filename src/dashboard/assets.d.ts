declare module '*.module.css' {
  const classes: Record<string, string>;
  export default classes;
}

declare module '*.css';

declare module '*.html' {
  const text: string;
  export default text;
}

declare module '*.svg' {
  const url: string;
  export default url;
}
