// The laptop makes words.js: the phrases of phrases/page.py, and a hash of the page's files.
declare const words: Record<string, string>;
export default words;
export const version: string;
