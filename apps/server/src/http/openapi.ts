import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import type { Route } from './route.ts';
import { errorSchema } from './refusal.ts';

/** What is sent, and so what a schema takes in. Checks that JSON Schema cannot say are left out. */
function describe(schema: v.GenericSchema): JsonSchema {
  const options = { typeMode: 'input', errorMode: 'ignore', target: 'draft-2020-12' } as const;
  return { ...toJsonSchema(schema, options), $schema: undefined };
}

const json = (schema: object): object => ({ content: { 'application/json': { schema } } });

function describeRoute({
  method,
  path,
  summary,
  status = 200,
  needsSignIn,
  ...schemas
}: Route): object {
  const { properties = {}, required = [] } = describe(schemas.input);
  const hasBody = method === 'post' || method === 'put';
  const isInPath = (name: string): boolean => path.split('/').includes(`:${name}`);
  const fields = Object.entries(properties);
  const body = fields.filter(([name]) => hasBody && !isInPath(name));
  return {
    summary,
    security: needsSignIn && [{ session: [] }],
    parameters: fields
      .filter((field) => !body.includes(field))
      .map(([name, schema]) => ({
        ...{ name, schema, in: isInPath(name) ? 'path' : 'query' },
        required: required.includes(name),
      })),
    requestBody: hasBody
      ? json({
          type: 'object',
          properties: Object.fromEntries(body),
          required: required.filter((name) => !isInPath(name)),
        })
      : undefined,
    responses: {
      [status]: { description: 'The answer', ...json(describe(schemas.answer)) },
      default: { description: 'A refusal', ...json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function describeApi(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = describeRoute(route);
  return {
    openapi: '3.1.0',
    info: { title: 'Blokaz', version: '1', description: 'A number that may be large is text.' },
    servers: [{ url: '/api/v1' }],
    paths,
    components: {
      schemas: { Error: describe(errorSchema) },
      securitySchemes: { session: { type: 'http', scheme: 'bearer' } },
    },
  };
}
