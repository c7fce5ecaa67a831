rule_files: [../../jetson/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="mdd-edge", instance="a"}', values: 1x800}
      - {series: 'up{job="mdd-edge", instance="c"}', values: 1x700 0x100}
      - {series: 'mdd_info{job="mdd-edge", instance="a", device="ward-a"}', values: 1x800}
      - {series: 'mdd_info{job="mdd-edge", instance="b", device="ward-b"}', values: 1x800}
      - {series: 'mdd_problem{job="mdd-edge", instance="a", kind="hook"}', values: 1x800}
      - {series: 'mdd_last_turn_timestamp_seconds{job="mdd-edge", instance="a"}', values: 0+60x800}
      - {series: 'mdd_last_turn_timestamp_seconds{job="mdd-edge", instance="b"}', values: 60x800}
      - {series: 'mdd_oldest_open_alarm_seconds{job="mdd-edge", instance="a"}', values: 0+60x800}
      - {series: 'mdd_oldest_open_alarm_seconds{job="mdd-edge", instance="b"}', values: 80000+60x800}
    alert_rule_test:
      - eval_time: 13h
        alertname: MonitorDown
        exp_alerts:
          - exp_labels: {job: mdd-edge, instance: c}
            exp_annotations: {summary: "The monitor does not answer."}
      - eval_time: 13h
        alertname: MonitorProblem
        exp_alerts:
          - exp_labels: {job: mdd-edge, instance: a, device: ward-a, kind: hook}
            exp_annotations: {summary: "The monitor has a problem. Run mdd-edge status on it."}
      - eval_time: 13h
        alertname: FeedSilent
        exp_alerts:
          - exp_labels: {job: mdd-edge, instance: b, device: ward-b}
            exp_annotations: {summary: "No turn has arrived for a long time."}
      - eval_time: 13h
        alertname: AlarmWaiting
        exp_alerts:
          - exp_labels: {job: mdd-edge, instance: b, device: ward-b}
            exp_annotations: {summary: "An alarm has been open for over a day."}
