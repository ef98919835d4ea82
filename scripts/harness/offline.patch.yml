# The rows that would reach the network, or call the model out of turn.
- { id: session-telemetry-otel, disabled: true }
- { id: tool-web, disabled: true }
- { id: web-search-deepseek, disabled: true }
- { id: session-title-llm, disabled: true }
