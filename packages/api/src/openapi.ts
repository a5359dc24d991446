import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { ROUTES } from './all.ts';
import { ALLOWANCES, USUAL_PER_MINUTE, type Limits } from './limits.ts';
import { REFUSALS, STATUSES } from './refusals.ts';
import type { Route } from './route.ts';
import { refusal } from './shapes/refusal.ts';

/** Describes the JSON that a schema takes. Checks that JSON Schema cannot express are left out. */
function describe(schema: v.GenericSchema): JsonSchema {
  const options = { typeMode: 'input', errorMode: 'ignore', target: 'draft-2020-12' } as const;
  return { ...toJsonSchema(schema, options), $schema: undefined };
}

const json = (schema: object): object => ({ content: { 'application/json': { schema } } });

function describeLimits({ perMinute, bytes, stores }: Limits): string {
  const rate = typeof perMinute === 'number' ? perMinute : perMinute(USUAL_PER_MINUTE);
  const stored =
    typeof stores === 'string'
      ? stores
      : `up to ${ALLOWANCES[stores.from]} bytes of ${stores.from} a day`;
  return `By default one IP address may send ${rate} a minute, with a body of up to ${bytes} bytes. It stores ${stored}.`;
}

function describeRoute(route: Route): object {
  const { method, path, summary, status = 200, needsSignIn } = route;
  const { properties = {}, required = [] } = describe(route.input);
  const hasBody = method === 'post' || method === 'put';
  const isInPath = (name: string): boolean => path.split('/').includes(`:${name}`);
  const fields = Object.entries(properties);
  const body = fields.filter(([name]) => hasBody && !isInPath(name));
  return {
    summary,
    description: describeLimits(route.limits),
    security: needsSignIn && [{ session: [] }],
    parameters: fields
      .filter((field) => !body.includes(field))
      .map(([name, schema]) => ({
        name,
        schema,
        in: isInPath(name) ? 'path' : 'query',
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
      [status]: { description: 'The answer', ...json(describe(route.answer)) },
      default: { description: 'A refusal', ...json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

/** The OpenAPI document of every route. */
export function describeApi(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of ROUTES)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = describeRoute(route);
  const error = v.object({
    ...refusal.entries,
    code: v.picklist(Object.keys(STATUSES)),
    reason: v.picklist(Object.keys(REFUSALS)),
  });
  return {
    openapi: '3.1.0',
    info: { title: 'Blokaz', version: '1', description: 'A number that may be large is text.' },
    servers: [{ url: '/api/v1' }],
    paths,
    components: {
      schemas: { Error: describe(v.object({ error })) },
      securitySchemes: { session: { type: 'http', scheme: 'bearer' } },
    },
  };
}
