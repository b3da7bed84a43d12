-- Argo CD's health check for vitals.dev/Stack. Argo CD provides obj.
local statuses = {
  Healthy = "Healthy",
  Suspended = "Suspended",
  Progressing = "Progressing",
  Unhealthy = "Degraded",
}

local status = obj.status
if status == nil or status.health == nil or status.observedGeneration ~= obj.metadata.generation then
  return { status = "Progressing", message = "Waiting for Vitals to evaluate this generation" }
end

local message = ""
for _, condition in ipairs(status.conditions or {}) do
  if condition.type == "Ready" then
    message = condition.message or ""
  end
end
return { status = statuses[status.health] or "Unknown", message = message }
