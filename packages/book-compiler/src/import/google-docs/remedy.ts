/** How an author gets a manuscript that this importer reads. */
export const EXPORT_REMEDY = 'In Google Docs, choose File > Download > Web Page (.html, zipped).';
