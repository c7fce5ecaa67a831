# Prometheus's rules for a fleet whose scrape job is named mdd-edge.
groups:
  - name: mdd-edge
    rules:
      - alert: MonitorDown
        expr: up{job="mdd-edge"} == 0
        for: 5m
        annotations: {summary: "The monitor does not answer."}
      - alert: MonitorProblem
        expr: mdd_problem * on (job, instance) group_left (device) mdd_info
        for: 5m
        annotations: {summary: "The monitor has a problem. Run mdd-edge status on it."}
      # A feed that has died in a way that the monitor can see is a problem, above. Set this to your longest quiet time.
      - alert: FeedSilent
        expr: (time() - mdd_last_turn_timestamp_seconds > 43200) * on (job, instance) group_left (device) mdd_info
        annotations: {summary: "No turn has arrived for a long time."}
      - alert: AlarmWaiting
        expr: (mdd_oldest_open_alarm_seconds > 86400) * on (job, instance) group_left (device) mdd_info
        annotations: {summary: "An alarm has been open for over a day."}
