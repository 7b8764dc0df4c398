// Runs before a page's own scripts. Session storage carries what it finds across reloads.
{
  const record = (problem) => {
    const errors = JSON.parse(sessionStorage.getItem("errors") ?? "[]");
    errors.push(`${location.href}: ${problem} ${problem?.stack ?? ""}`);
    sessionStorage.setItem("errors", JSON.stringify(errors));
  };
  const failed = ({ error, message, target }) =>
    record(error ?? message ?? `${target.src ?? target.href} did not load`);
  addEventListener("error", failed, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => record(reason));
  addEventListener("securitypolicyviolation", (event) => record(event.violatedDirective));
  console.error = record;
}
