import { Group, Text, UnstyledButton } from '@mantine/core';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'wouter';
import { nameOfField, nameOfForm } from '../forms/names.js';
import type { ConceptFormFragment, ConceptFragment } from '../generated/graphql.js';
import { Meter } from '../parts/figures.js';
import { Scroller } from '../parts/layout.js';
import classes from '../parts/matrix.module.css';
import { useAddress } from '../shell/address.js';

interface CoverageMatrixProps {
  concepts: ConceptFragment[];
  forms: ConceptFormFragment[];
  current: ConceptFragment;
  onSelect(id: string): void;
}

/** A row for each concept and a column for each form. A filled cell leads to the field. */
export function CoverageMatrix({ concepts, forms, current, onSelect }: CoverageMatrixProps): ReactNode {
  const address = useAddress();
  const cellOf = (concept: ConceptFragment, form: ConceptFormFragment): ReactNode => {
    const field = form.elements.find((element) => element.concept?.id === concept.id);
    if (!field) return <div className={classes.cell} />;
    const name = `“${nameOfField(field)}” in ${nameOfForm(form)}`;
    return (
      <Link
        className={classes.cell}
        href={address(`/forms/${form.id}`, { field: field.id })}
        tabIndex={-1}
        title={name}
        aria-label={name}
        data-heat={concept === current ? 4 : 3}
      />
    );
  };
  return (
    <Scroller label="Concepts against forms">
      <table className={classes.matrix} style={{ '--cell': '28px' } as CSSProperties}>
        <thead className={classes.top}>
          <tr>
            <td />
            {forms.map((form) => (
              <th key={form.id} scope="col" className={classes.column}>
                <div title={nameOfForm(form)}>{nameOfForm(form)}</div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {concepts.map((concept) => (
            <tr key={concept.id}>
              <th scope="row" className={classes.row} data-current={concept === current || undefined}>
                <UnstyledButton
                  display="block"
                  fz="inherit"
                  aria-current={concept === current}
                  onClick={() => onSelect(concept.id)}
                >
                  <Group component="span" gap="xs" wrap="nowrap" justify="space-between">
                    <Text span inherit truncate>
                      {concept.name}
                    </Text>
                    <Meter share={concept.coverage} width={36} />
                  </Group>
                </UnstyledButton>
              </th>
              {forms.map((form) => (
                <td key={form.id}>{cellOf(concept, form)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
