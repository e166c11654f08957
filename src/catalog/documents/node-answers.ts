/** What a person says about the nodes of a document. */
export interface NodeAnswers {
  /** The label of whatever each XPath selects; null is "not labelled". A later XPath outranks an earlier one. */
  labels: { xpath: string; label: string | null }[];
  /** Texts that are wanted from the document, each under a label. */
  values: { label: string; value: string }[];
  /** Every other node has no label. Otherwise nothing is known of the others. */
  complete: boolean;
}

/** Complete answers replace all before them, and the others add to them. */
export function foldNodeAnswers(all: NodeAnswers[]): NodeAnswers {
  const standing = all.slice(
    Math.max(
      0,
      all.findLastIndex((answers) => answers.complete),
    ),
  );
  return {
    labels: standing.flatMap((answers) => answers.labels),
    values: standing.flatMap((answers) => answers.values),
    complete: standing[0]?.complete ?? false,
  };
}
