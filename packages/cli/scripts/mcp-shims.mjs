// Stands in for the MCP SDK's own shims, which load Ajv at once. Only the answer to a form is ever checked with it.
export const process = globalThis.process;

export class DefaultJsonSchemaValidator {
  #validator;

  getValidator(schema) {
    this.#validator ??= new (require("@modelcontextprotocol/server/validators/ajv").AjvJsonSchemaValidator)();
    return this.#validator.getValidator(schema);
  }
}
