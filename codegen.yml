# Types the dashboard's operations against the committed schema. `npm run build` runs it when either changes.
schema: schema.graphql
documents: src/dashboard/**/*.graphql
generates:
  src/dashboard/generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
      enumsAsTypes: true
      useTypeImports: true
      skipTypename: true
      avoidOptionals:
        field: true
      defaultScalarType: unknown
      scalars:
        DateTimeISO: string
