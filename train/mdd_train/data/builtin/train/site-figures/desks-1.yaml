# Model-written.
- id: desks-term-loan-brief
  messages:
    - system: |-
        You support relationship managers at Aldermoor Commercial Bank. Answer from the credit system and keep it brief.
    - user: |-
        I'm seeing Brackwell Joinery this afternoon and haven't opened their file in months. Can you give me the main terms of their loan and where it stands?
    - call: |-
        get_facility {"client": "Brackwell Joinery"}
    - tool: |-
        {"currency": "GBP", "original_amount": 1800000, "outstanding": 1240000, "margin_bps": 275, "base": "SONIA", "term_months": 60, "repayments": "quarterly", "maturity": "2028-06-30", "rating": "BB+", "arrears": 0, "guarantor": "Helen Brackwell"}
  replies:
    - |-
      Brackwell Joinery's loan at a glance:

      - **Outstanding:** about [[figure:£1.2m|£1.6m]] of the original £1.8m, so £560,000 has been repaid
      - **Pricing:** SONIA plus [[figure:2.75%|3.25%]]
      - **Term:** five years, ending 30 June 2028
      - **Repayments:** every three months
      - **Rating:** [[figure:BB+|BBB]]

      There are no arrears, and Helen Brackwell stands as guarantor.
    - |-
      They borrowed £1.8 million over [[figure:five|seven]] years and have paid back roughly 31% of it, leaving [[figure:£1,240,000|£1,420,000]]. The margin is 2.75 percentage points above SONIA, with four repayments a year until the end of [[figure:June|September]] 2028. The account [[contradiction:is fully up to date|is one instalment behind]], and it's rated BB+.
- id: desks-covenant-test
  messages:
    - system: |-
        You are the covenant monitoring assistant for credit officers at Norhaven Bank. Report results as the system holds them.
    - user: |-
        Did Tessaly Packaging pass its latest covenant test? I need to know how much room they have on each one before I write to the committee.
    - call: |-
        covenant_results {"borrower": "Tessaly Packaging"}
    - tool: |-
        {
          "test_date": "2025-03-31",
          "frequency": "semi-annual",
          "net_debt_eur": 14400000,
          "ebitda_eur": 4500000,
          "leverage": {
            "actual": 3.2,
            "max": 3.75
          },
          "interest_cover": {
            "actual": 4.6,
            "min": 4.0
          },
          "cash_eur": {
            "actual": 2150000,
            "min": 1500000
          },
          "result": "pass",
          "signed_by": "Ines Valcourt"
        }
  replies:
    - |-
      Yes, Tessaly passed all three tests at 31 March 2025.

      | Covenant | Actual | Limit | Headroom |
      |---|---|---|---|
      | Leverage | [[figure:3.2x|2.8x]] | 3.75x | 0.55x |
      | Interest cover | 4.6x | [[figure:4.0x|3.5x]] | 0.6x |
      | Cash | €2.15m | €1.5m | €650k |

      Testing takes place every [[figure:six|three]] months.
    - |-
      They passed. Net debt of [[figure:€14.4m|€12.4m]] against EBITDA of €4.5m puts leverage just over half a turn below the [[figure:3.75x|4.25x]] ceiling. Interest cover is 15% above its minimum, and cash exceeds the floor by €650,000. [[figure:Ines Valcourt|Irene Valmont]] signed the results, and the next test should fall at the end of September.
- id: desks-payroll-release
  messages:
    - system: |-
        You assist business clients of Pellam Bank with bulk payments. This user is authorised to release payroll for Orchard Lane Dental.
    - user: |-
        Please release the May payroll that I uploaded this morning, then tell me what goes out, when it lands and what we'll have left in the account.
    - call: |-
        release_batch {"batch": "PAY-0525"}
    - tool: |-
        {"status": "released", "currency": "USD", "salaried": {"count": 14, "net": 61200}, "hourly": {"count": 9, "net": 18450}, "pay_date": "2025-05-30", "pay_day": "Friday", "recall_until": "2025-05-28 16:00", "balance_before": 132000, "fee": 0}
  replies:
    - |-
      I've released the May payroll: **$79,650** to 23 people.

      - **Salaried:** 14 staff, [[figure:$61,200|$67,200]]
      - **Hourly:** [[figure:nine|twelve]] staff, $18,450
      - **Pay date:** Friday, May 30
      - **Balance afterwards:** $52,350

      If you spot a mistake, you can recall the batch until [[figure:4 pm|6 pm]] on May 28, two days before payday.
    - |-
      The batch is released, and all 23 employees will be paid on [[figure:Friday|Thursday]], May 30. Just under $80,000 goes out, including [[figure:$18,450|$14,850]] for the hourly team. From your current [[figure:$132k|$152k]], that leaves a little over $52,000. There's no fee for the run. [[unsupported:You can still recall it until May 28.|I've also emailed everyone their payslips.]]
- id: desks-invoice-ageing
  messages:
    - system: |-
        You help clients of Corvane Invoice Finance understand their sales ledger.
    - user: |-
        Here's this week's ageing report. What should I be worried about?

        Lumsden Catering Supplies, ledger at 2025-09-12
        Current: £84,000
        1-30 days overdue: £22,000
        31-60 days overdue: £9,000
        Over 60 days overdue: £5,000 (all owed by Redfern Hotels, disputed)
        Advance rate: 85% of eligible invoices
        Invoices over 60 days overdue are not eligible.
        Service fee: 45 bps of turnover, billed monthly
        Next ledger audit: 2025-11-04
  replies:
    - |-
      Of your **£120,000** ledger, £36,000 (30%) is overdue.

      | Days late | Amount |
      |---|---|
      | Up to 30 | [[figure:£22,000|£28,000]] |
      | 31 to 60 | £9,000 |
      | Over 60 | £5,000 |

      The main worry is [[figure:Redfern|Ashgrove]] Hotels, whose disputed balance can't be funded. Try to settle it before the audit on 4 [[figure:November|December]].
    - |-
      Most of it looks healthy, as 70% of the ledger isn't overdue. The [[figure:£5k|£8k]] from Redfern Hotels is disputed and more than two months late, so it drops out of funding. That leaves £115,000 eligible, which at [[figure:85%|90%]] supports advances of £97,750. Your service fee is [[figure:0.45%|0.65%]] of turnover, charged each month.
- id: desks-deposit-placement
  messages:
    - system: |-
        You are the treasury desk assistant at Meridale Bank, serving corporate clients. You may book deposits on a client's instruction.
    - user: |-
        We accept this morning's quote. Please place the two and a half million from the warehouse sale on deposit and confirm the details for our finance director.
    - call: |-
        book_deposit {"quote": "Q-7718", "amount": 2500000}
    - tool: |-
        {"status": "booked", "currency": "EUR", "principal": 2500000, "rate_pct": 2.8, "term_months": 6, "start": "2025-04-15", "maturity": "2025-10-15", "day_count": "30/360", "interest_paid": "at maturity", "break_fee_bps": 25, "auto_renew": false}
  replies:
    - |-
      I've booked the deposit.

      - **Principal:** €2.5m
      - **Rate:** [[figure:2.80%|3.10%]] a year
      - **Term:** [[figure:half a year|one year]] from 15 April 2025
      - **Interest:** €35,000, paid at the end
      - **Total at maturity:** €2,535,000

      Taking the money out early would incur a fee of [[figure:0.25%|0.50%]]. The deposit won't renew automatically.
    - |-
      Your 2.5 million [[figure:euros|dollars]] are now placed for six months at 2.8%, maturing on 15 [[figure:October|November]] 2025. You'll earn €35,000 in interest, a little over €5,800 for each month, all paid at maturity. Breaking it early costs [[figure:a quarter|half]] of a percent, and it [[contradiction:will not roll over|will roll over]] by itself.
- id: desks-portfolio-mix
  messages:
    - system: |-
        You support private bankers at Thornquist & Hale with client portfolio reviews. Use only the custody data.
    - user: |-
        How is the Adeyemi Family Trust allocated at the moment, and how has it done against its benchmark this year? I have the trustees on the phone shortly.
    - call: |-
        portfolio_summary {"account": "Adeyemi Family Trust"}
    - tool: |-
        {
          "as_of": "2025-08-29",
          "currency": "USD",
          "equities": 2640000,
          "bonds": 1320000,
          "cash": 440000,
          "target_equity_pct": 55,
          "ytd_return_pct": 6.9,
          "benchmark_ytd_pct": 6.1,
          "annual_fee_bps": 70,
          "rebalancing": "quarterly",
          "largest_holding": "Calder Global Fund"
        }
  replies:
    - |-
      The trust held **$4.4m** on August 29.

      | Asset | Value | Share |
      |---|---|---|
      | Equities | $2.64m | 60% |
      | Bonds | [[figure:$1.32m|$1.52m]] | 30% |
      | Cash | [[figure:$440k|$340k]] | 10% |

      It has returned [[figure:6.9%|7.9%]] this year, 80 basis points ahead of its benchmark. Equities are five points above target.
    - |-
      The portfolio is up nearly 7% so far this year, against [[figure:6.1%|5.1%]] for the benchmark. It's split 60/30/10 between equities, bonds and cash, so equities sit about $220,000 above the [[figure:55%|50%]] target. Rebalancing happens every [[figure:three|six]] months, the annual fee is 0.7%, and the biggest position is the Calder Global Fund.
- id: desks-earnings-note
  messages:
    - system: |-
        You summarise company results for the analysts of Westmarch Bank.
    - user: |-
        Give me a quick summary of this for the morning note.

        Halvorsen Marine ASA, second quarter 2025. Revenue was NOK 920 million (prior year: NOK 800 million). Operating profit was NOK 138 million (prior year: NOK 104 million). The order book stood at NOK 3,480 million. The board declared a dividend of NOK 1.50 per share, payable 2025-09-18. Chief executive Sunniva Rekdal left full-year guidance unchanged. The analyst call begins at 14:30.
  replies:
    - |-
      **Halvorsen Marine, Q2 2025**

      - **Revenue:** NOK [[figure:920m|960m]], up 15% on the year
      - **Operating profit:** NOK 138m, up about a third
      - **Margin:** 15%, from 13%
      - **Order book:** roughly NOK [[figure:3.5bn|4.5bn]]
      - **Dividend:** NOK 1.50 a share, due 18 September

      Guidance is unchanged, and the call starts at [[figure:2:30 pm|4:30 pm]].
    - |-
      Halvorsen Marine grew revenue by NOK 120 million in the [[figure:second|third]] quarter, while operating profit rose 33% to NOK [[figure:138|183]] million, widening the margin by two points. Orders in hand total almost 3.5 billion kroner. CEO Sunniva Rekdal [[contradiction:kept|raised]] the outlook for the year, and shareholders receive NOK 1.50 per share on 18 [[figure:September|August]].
- id: desks-nostro-breaks
  messages:
    - system: |-
        You assist the reconciliation team at Quillon Bank. You can list breaks and post adjustments under 500 units.
    - user: |-
        Post the correspondent's charge on the Swiss nostro so that break clears, and then tell me what is still open on that account for my handover note.
    - call: |-
        post_adjustment {"account": "NOSTRO-CHF", "break": "B-311"}
    - tool: |-
        {
          "posted": {
            "journal": "J-90412",
            "amount": 185,
            "time": "15:20"
          },
          "currency": "CHF",
          "still_open": [
            {
              "id": "B-298",
              "amount": 42600,
              "age_days": 14,
              "cause": "duplicate payment"
            },
            {
              "id": "B-305",
              "amount": 7900,
              "age_days": 3,
              "cause": "missing reference"
            }
          ],
          "escalate_at_days": 21,
          "owner": "Priya Raman"
        }
  replies:
    - |-
      I've posted the **CHF [[figure:185|158]]** charge under journal J-90412. Two breaks remain, totalling CHF 50,500:

      - **B-298:** CHF 42,600, a duplicate payment, [[figure:two|four]] weeks old
      - **B-305:** CHF [[figure:7,900|9,700]], missing its reference, three days old

      The older one reaches the escalation threshold in another week. Priya Raman is the owner.
    - |-
      The adjustment went in at [[figure:3:20 pm|1:20 pm]]. For your handover, about 50,000 Swiss francs is still unmatched across two items, and the duplicate payment of CHF [[figure:42,600|46,200]] makes up 84% of that. Breaks are escalated after three weeks, so [[figure:Priya Raman|Paula Romano]] has seven days left to clear that one.
- id: desks-aml-alert
  messages:
    - system: |-
        You help financial crime analysts at Stannard Trust review monitoring alerts. State the facts and leave the decision to the analyst.
    - user: |-
        I've just been handed case 5527 from a colleague who is on leave. What triggered it, and how long do I have to finish the review?
    - call: |-
        get_case {"id": 5527}
    - tool: |-
        {"customer": "Bluegate Auto Wash LLC", "country": "US", "cash_deposits_usd": [{"date": "2025-06-02", "amount": 9400}, {"date": "2025-06-03", "amount": 9700}, {"date": "2025-06-05", "amount": 9500}], "expected_monthly_cash_usd": 12000, "risk": "medium", "relationship_months": 36, "review_due": "2025-06-27", "prior_alerts": 0}
  replies:
    - |-
      Bluegate Auto Wash made three cash deposits totaling **$28,600**, each just under the $10,000 reporting threshold:

      - **June 2:** $9,400
      - **June 3:** [[figure:$9,700|$9,100]]
      - **June 5:** $9,500

      That's about 2.4 times their expected monthly cash. The customer is rated [[figure:medium|high]] risk, and your review is due by June [[figure:27|20]].
    - |-
      The case covers $28,600 in cash paid in over four days, when the business expects only [[figure:$12,000|$18,000]] in a whole month. The three deposits averaged about $9,530. Bluegate has banked here for [[figure:three|five]] years and has [[contradiction:no earlier alerts|been flagged before]]. You have until [[figure:June|July]] 27 to finish the review.
- id: desks-branch-quarter
  messages:
    - system: |-
        You prepare branch performance notes for regional managers at Fenwick Vale Building Society.
    - user: |-
        How did Ludbury do? These are the figures they sent over.

        Ludbury branch, Q3. Manager: Owen Tredgold.
        New current accounts: 276 (target 240)
        Mortgage completions: £5,400,000 (target £6,000,000)
        Savings inflow: £3,120,000
        Complaints: 12 (Q2: 16)
        Average queue time: 240 seconds
        Customer satisfaction: 91%
        Saturday opening: 09:00 to 13:00
        The branch has one vacancy for a mortgage adviser.
  replies:
    - |-
      Ludbury beat its accounts target but fell short on mortgages.

      | Measure | Q3 | Comparison |
      |---|---|---|
      | New accounts | [[figure:276|296]] | 15% over target |
      | Mortgages | £5.4m | 10% under target |
      | Complaints | [[figure:12|9]] | down a quarter |

      Savers brought in about [[figure:£3.1m|£3.8m]], and customers queued for four minutes on average.
    - |-
      It was a decent quarter for Owen Tredgold's team. They opened 36 more accounts than planned, and satisfaction stood at [[figure:91%|96%]], with four fewer complaints than in Q2. Mortgage completions were £600,000 short of the [[figure:£6m|£7m]] target, and one adviser post is vacant. The average wait was [[figure:four|seven]] minutes.
- id: desks-linea-credito
  messages:
    - system: |-
        Eres el asistente de empresas de Banco Valdeloma. Respondes a clientes identificados con los datos de sus contratos.
    - user: |-
        Buenos días. Tenemos que pagar a varios proveedores la semana que viene. ¿Cuánto nos queda disponible en la póliza de crédito y qué condiciones tiene ahora mismo?
    - call: |-
        consultar_poliza {"cliente": "Conservas Arriaga"}
    - tool: |-
        {"divisa": "EUR", "limite": 400000, "dispuesto": 260000, "referencia": "euríbor", "diferencial_pb": 190, "liquidacion": "trimestral", "plazo_meses": 24, "vencimiento": "2026-02-28", "renovacion_automatica": false, "gestora": "Marta Olmedo"}
  replies:
    - |-
      Les quedan **140.000 €** disponibles, es decir, el 35 % de la póliza.

      - **Límite:** 400.000 €
      - **Dispuesto:** [[figure:260.000|290.000]] €
      - **Interés:** euríbor más un [[figure:1,90|2,40]] %
      - **Liquidación:** cada [[figure:tres|seis]] meses
      - **Vencimiento:** 28 de febrero de 2026

      Si necesitan más margen, pueden hablar con su gestora, Marta Olmedo.
    - |-
      Han utilizado el 65 % de un límite de [[figure:400.000|450.000]] euros, así que todavía pueden disponer de 140.000 para los proveedores. La póliza se firmó a [[figure:dos|tres]] años, con un diferencial de 1,9 puntos sobre el euríbor y cuatro liquidaciones anuales. Vence a finales de [[figure:febrero|abril]] de 2026 y [[contradiction:no se renueva|se renueva]] automáticamente.
- id: desks-leasing-angebot
  messages:
    - system: |-
        Du unterstützt Firmenkunden der Lahnthaler Bank bei Fragen zu Leasing und Finanzierung. Antworte knapp und sachlich.
    - user: |-
        Können Sie mir das Leasingangebot für unsere neue Fräsmaschine kurz zusammenfassen? Ich möchte vor allem wissen, was wir insgesamt zahlen und bis wann wir uns entscheiden müssen.
    - call: |-
        angebot_abrufen {"nummer": "L-4471"}
    - tool: |-
        {
          "kunde": "Metallbau Eckhoff",
          "waehrung": "EUR",
          "kaufpreis": 180000,
          "anzahlung": 18000,
          "rate": 3200,
          "zahlweise": "monatlich",
          "laufzeit_monate": 48,
          "restwert": 27000,
          "gueltig_bis": "2025-07-18",
          "versicherung_enthalten": false,
          "berater": "Jonas Wiegand"
        }
  replies:
    - |-
      Ohne Restwert zahlen Sie insgesamt **171.600 €**.

      | Posten | Wert |
      |---|---|
      | Anzahlung (10 %) | 18.000 € |
      | Monatsrate | [[figure:3.200|3.600]] € |
      | Laufzeit | [[figure:vier|fünf]] Jahre |
      | Restwert (15 %) | 27.000 € |

      Das Angebot gilt bis zum 18. [[figure:Juli|August]] 2025. Eine Versicherung ist nicht enthalten.
    - |-
      Bei einem Kaufpreis von [[figure:180.000|195.000]] Euro zahlen Sie ein Zehntel an und danach vier Jahre lang [[figure:jeden Monat|jedes Quartal]] 3.200 Euro. Die Raten summieren sich auf 153.600 Euro, am Ende bleibt ein Restwert von 15 Prozent. Bitte geben Sie Ihrem Berater Jonas [[figure:Wiegand|Wendland]] bis zum 18. Juli Bescheid.
- id: desks-fx-forward
  messages:
    - system: |-
        You confirm foreign exchange trades for corporate clients of Ashcombe Markets. Quote only what the dealing system returns.
    - user: |-
        Go ahead and book the forward for our Ohio supplier at the rate you showed me. I'd like a short confirmation that I can paste to our accountant.
    - call: |-
        book_forward {"quote": "FW-2209"}
    - tool: |-
        {"status": "booked", "buy": "USD", "buy_amount": 750000, "sell": "GBP", "rate": 1.25, "trade_date": "2025-02-12", "tenor_months": 3, "settlement": "2025-05-14", "margin_pct": 5, "margin_due": "2025-02-13 12:00", "dealer": "Callum Reith"}
  replies:
    - |-
      I've booked your forward.

      - **You buy:** [[figure:$750,000|$570,000]]
      - **You pay:** £600,000
      - **Rate:** [[figure:1.2500|1.2800]] dollars per pound
      - **Settlement:** 14 May 2025, about three months out
      - **Margin:** 5%, which comes to £30,000

      The margin is due by [[figure:noon|5 pm]] on 13 February, the day after the trade.
    - |-
      The trade is booked: you'll receive three-quarters of a million [[figure:US|Canadian]] dollars for £600,000 on 14 [[figure:May|June]] 2025. At 1.25, each dollar costs you 80p. A [[figure:five|ten]] percent margin is payable by midday on 13 February, and Callum Reith is the dealer if your accountant has any questions.
- id: desks-merchant-statement
  messages:
    - system: |-
        You explain card acquiring statements to merchants of Tidewater Business Bank.
    - user: |-
        Why is my payout lower than my sales? Statement below.

        Juniper Street Books, statement for 2025-10
        Card sales: $48,000 across 1,600 transactions
        Refunds: $1,100
        Processing fees: $864 (180 bps of gross sales)
        Terminal rental: $45 per month
        Chargebacks: 2, totaling $130, both still open
        Net paid out: $45,861
        Settlement time: 48 hours
        Daily batch closes at 22:00
        Chargeback evidence due by 2025-11-14
  replies:
    - |-
      Four deductions, adding up to **$2,139**, explain the gap:

      - **Refunds:** [[figure:$1,100|$1,400]]
      - **Processing:** $864, or [[figure:1.8%|2.4%]] of sales
      - **Chargebacks:** $130
      - **Terminal rental:** [[figure:$45|$65]]

      You kept about 95.5% of October's card sales. Both chargebacks [[contradiction:are still open|were decided against you]], and the evidence deadline is November 14.
    - |-
      You took $48,000 in [[figure:October|September]], an average of $30 a sale, and received about $45,900. Refunds account for just over half the difference. Processing and the terminal cost $909 together, and [[figure:two|four]] chargebacks took another $130. Payouts reach you after [[figure:two|three]] days, with each day's batch closing at 10 pm.
- id: desks-cre-underwriting
  messages:
    - system: |-
        You assist commercial real estate underwriters at Granite Prairie Bank. Compare each application with lending policy.
    - user: |-
        Pull up the Dunmore Plaza application, please. Does it fit policy on loan-to-value and debt service, and is there anything about the tenants that I should mention?
    - call: |-
        get_application {"property": "Dunmore Plaza"}
    - tool: |-
        {"loan_usd": 5200000, "appraisal_usd": 8000000, "noi_usd": 630000, "annual_debt_service_usd": 450000, "rate_pct": 7.2, "term_months": 120, "policy": {"max_ltv_pct": 70, "min_dscr": 1.25}, "units": 20, "units_leased": 18, "anchor": "Foxglove Grocers", "anchor_lease_end": "2029-01-31"}
  replies:
    - |-
      It fits policy on both measures.

      | Test | Result | Policy |
      |---|---|---|
      | Loan-to-value | 65% | at most [[figure:70%|75%]] |
      | Debt service cover | 1.40x | at least [[figure:1.25x|1.15x]] |

      The center is 90% leased. The lease of the anchor, Foxglove Grocers, ends in January [[figure:2029|2032]], well inside the ten-year loan term.
    - |-
      Yes. The [[figure:$5.2m|$4.8m]] loan is 65% of the $8m appraisal, five points under the cap, and net operating income exceeds debt service by $180,000 a year. It runs for [[figure:ten|fifteen]] years at [[figure:7.2%|6.2%]]. On tenants, I'd mention the two vacant units and the anchor lease expiring in early 2029.
- id: desks-letter-of-credit
  messages:
    - system: |-
        You are the trade finance assistant at Port Selwyn Bank and help exporters meet the terms of their letters of credit.
    - user: |-
        Our buyer's letter of credit has just arrived. What are the dates we can't afford to miss, and how much are we allowed to draw under it?
    - call: |-
        get_lc {"ref": "LC-66031"}
    - tool: |-
        {
          "applicant": "Kaito Machinery",
          "currency": "USD",
          "amount": 320000,
          "tolerance_pct": 10,
          "latest_shipment": "2025-08-10",
          "presentation_days_after_shipment": 21,
          "expiry": "2025-09-05",
          "payment_days_after_shipment": 90,
          "discharge_port": "Yokohama",
          "partial_shipments": false,
          "confirmation_fee_bps": 60
        }
  replies:
    - |-
      You can draw **$320,000**, give or take 10%, so up to $352,000.

      - **Ship by:** [[figure:10|20]] August 2025
      - **Present documents:** within [[figure:three|four]] weeks of shipment
      - **Credit expires:** 5 September
      - **Destination:** [[figure:Yokohama|Osaka]]

      If you ship on the last day, documents are due by 31 August. Partial shipments are [[contradiction:not allowed|allowed]].
    - |-
      The goods must leave in one shipment by 10 August, and the credit lapses on 5 [[figure:September|October]]. It's for [[figure:$320k|$380k]], and the tolerance lets you draw between $288,000 and $352,000. Payment comes about [[figure:three|two]] months after shipment. Confirmation costs 0.6%, which is $1,920 on the face amount.
- id: desks-liquidity-morning
  messages:
    - system: |-
        You brief the asset and liability team at Carrow Mutual Bank.
    - user: |-
        Turn this into a few lines for the treasurer, please.

        Daily liquidity report, 2025-11-18, run at 07:45
        High-quality liquid assets: EUR 2,700 million
        of which central bank reserves: EUR 1,620 million
        of which government bonds: EUR 1,080 million
        Net outflows over 30 days: EUR 1,800 million
        LCR: 150% (previous day 154%)
        Internal floor: 125%
        Largest maturity: EUR 250 million covered bond on 2025-12-09
        Prepared by: Tomas Lindqvist
  replies:
    - |-
      **Liquidity on 18 November**

      - **LCR:** [[figure:150%|140%]], down four points on the day
      - **Buffer:** €2.7bn, of which 60% is central bank reserves
      - **30-day net outflows:** [[figure:€1.8bn|€1.5bn]]

      We're 25 points above our internal floor and 50 above the regulatory minimum of 100%. A [[figure:€250m|€350m]] covered bond matures in three weeks.
    - |-
      The coverage ratio eased to 150% from [[figure:154%|164%]], still comfortably above our [[figure:125%|115%]] floor. Liquid assets exceed a month's net outflows by €900 million, and government bonds of about €1.1 billion make up two-fifths of the buffer. The largest maturity is a quarter-billion-euro covered bond on 9 [[figure:December|January]].
- id: desks-corporate-card-limit
  messages:
    - system: |-
        You manage corporate cards for programme administrators at Larkfield Bank. The signed-in administrator may change limits.
    - user: |-
        Dev Malhotra is going to the Singapore trade fair and is nearly at his limit. Please raise it to eight thousand for the trip and tell me what he can spend.
    - call: |-
        set_temp_limit {"holder": "Dev Malhotra", "limit": 8000}
    - tool: |-
        {
          "status": "applied",
          "currency": "GBP",
          "card_last4": "3092",
          "old_limit": 5000,
          "new_limit": 8000,
          "balance": 4350,
          "duration_days": 14,
          "reverts": "2025-03-24",
          "foreign_fee_bps": 250,
          "cash_withdrawals": "blocked"
        }
  replies:
    - |-
      I've raised Dev's limit by £3,000 on the card ending [[figure:3092|3902]].

      - **New limit:** £8,000
      - **Current balance:** [[figure:£4,350|£3,450]]
      - **Available to spend:** £3,650
      - **Lasts:** two weeks, reverting on 24 March

      Purchases in Singapore dollars will carry a [[figure:2.5%|1.5%]] foreign fee, and cash withdrawals remain blocked on this card.
    - |-
      Done. Dev now has £3,650 to spend, as his limit is up 60% for the next [[figure:fortnight|month]]. It drops back to [[figure:£5,000|£6,000]] on [[figure:24|31]] March. Spending abroad adds £2.50 for every £100, so allow for that on hotel bills. [[unsupported:He can't withdraw cash with it.|I've texted him to let him know.]]
- id: desks-remesa-recibos
  messages:
    - system: |-
        Ayudas a clientes de empresa de Caja Montearagón a revisar sus remesas de recibos domiciliados.
    - user: |-
        ¿Me resumes cómo ha ido la remesa? Te pego el informe.

        Academia Puente Verde, remesa del 2025-10-06 (lunes)
        Recibos emitidos: 250, de 80 EUR cada uno
        Devueltos por falta de fondos: 7
        Devueltos por cuenta cancelada: 3
        Comisión por devolución: 3,50 EUR por recibo
        Periodicidad: mensual
        Nueva presentación posible hasta el 2025-10-20 a las 17:00
        Los devueltos no se reenvían de forma automática.
  replies:
    - |-
      Se cobraron 240 recibos, el 96 % de la remesa, por un total de **19.200 €**.

      - **Sin fondos:** [[figure:siete|nueve]] recibos
      - **Cuenta cancelada:** tres recibos
      - **Pendiente:** 800 €
      - **Comisiones:** 35 €, a [[figure:3,50|4,50]] € por devolución

      Puedes presentarlos de nuevo hasta el 20 de octubre a las [[figure:cinco|siete]] de la tarde.
    - |-
      Ha ido bastante bien. El [[figure:lunes|miércoles]] 6 de octubre emitiste [[figure:250|280]] recibos por 20.000 euros en total y solo volvieron diez, un 4 %. Cada uno es de [[figure:80|90]] euros, y las devoluciones te cuestan 35 en comisiones. Tienes dos semanas desde la emisión para presentarlos otra vez, porque no se reenvían solos.
- id: desks-kyc-backlog
  messages:
    - system: |-
        You support the head of client due diligence at Ravensworth Bank with workload reporting.
    - user: |-
        The auditors are coming back soon and I need to know how bad our overdue KYC reviews are. Give me the breakdown and how quickly we are clearing them.
    - call: |-
        kyc_backlog {"unit": "commercial"}
    - tool: |-
        {
          "as_of": "2025-04-07",
          "overdue": {
            "high_risk": 18,
            "medium_risk": 54,
            "low_risk": 108
          },
          "overdue_last_month": 225,
          "cleared_per_week": 30,
          "analysts": 6,
          "oldest_overdue_months": 18,
          "high_risk_cycle": "annual",
          "audit_visit": "2025-05-12",
          "lead_auditor": "Grace Mbeki"
        }
  replies:
    - |-
      There are **180** overdue reviews, down 20% on last month.

      | Risk | Overdue | Share |
      |---|---|---|
      | High | [[figure:18|13]] | 10% |
      | Medium | 54 | 30% |
      | Low | [[figure:108|118]] | 60% |

      At the current pace that's six weeks of work, and the auditors arrive in five, on 12 [[figure:May|June]].
    - |-
      The backlog has shrunk by 45 in a month, to 180 files, and one in ten is high risk. Your [[figure:six|eight]] analysts clear [[figure:30|40]] a week between them. The oldest review is [[figure:a year and a half|two and a half years]] late, so I'd tackle that and the high-risk files before Grace Mbeki visits on 12 May.
- id: desks-anleihe-bestand
  messages:
    - system: |-
        Du bist der Depotassistent der Privatbank Oderstein und beantwortest Fragen institutioneller Kunden anhand der Bestandsdaten.
    - user: |-
        Für die Sitzung unseres Stiftungsrats brauche ich die Eckdaten zur Anleihe der Nordwerk AG. Was ist die Position heute wert, und wie viel Zinsen bringt sie uns? Bitte kurz halten.
    - call: |-
        position_abrufen {"emittent": "Nordwerk AG"}
    - tool: |-
        {"waehrung": "EUR", "nominal": 1500000, "kaufkurs_pct": 100, "kurs_pct": 97.2, "kupon_pct": 3.4, "zahlung": "halbjährlich", "naechster_kupon": "2025-11-15", "faelligkeit": "2029-05-15", "rating": "A-", "ausblick": "stabil", "vorzeitig_kuendbar": false}
  replies:
    - |-
      Die Position ist derzeit rund **1,46 Mio. €** wert, also 42.000 € weniger als beim Kauf.

      - **Nominal:** [[figure:1,5|1,8]] Mio. €
      - **Kupon:** [[figure:3,4|3,9]] %, das sind 51.000 € im Jahr
      - **Nächste Zahlung:** 25.500 € am 15. November
      - **Fälligkeit:** Mai 2029
      - **Rating:** [[figure:A-|AA]] mit stabilem Ausblick
    - |-
      Die Anleihe notiert bei [[figure:97,2|92,7]] Prozent und damit 2,8 Punkte unter Ihrem Kaufkurs, was einem Wert von 1.458.000 Euro entspricht. Zinsen erhalten Sie [[figure:zweimal|viermal]] im Jahr, insgesamt 51.000 Euro. Zurückgezahlt wird am 15. Mai [[figure:2029|2031]]; eine vorzeitige Kündigung ist [[contradiction:ausgeschlossen|möglich]]. Das Rating liegt bei A- und damit im Investment-Grade-Bereich.
- id: desks-supplier-discount
  messages:
    - system: |-
        You help business clients of Hollin Bank pay supplier invoices from their operating account.
    - user: |-
        Pay the Garnet Steel invoice in time for us to get the early payment discount, but no sooner than we have to. What does that save us?
    - call: |-
        schedule_invoice {"supplier": "Garnet Steel", "timing": "last_discount_day"}
    - tool: |-
        {
          "status": "scheduled",
          "invoice": "GS-1184",
          "currency": "CAD",
          "gross": 36500,
          "invoice_date": "2025-07-07",
          "discount_pct": 2,
          "discount_days": 10,
          "net_days": 30,
          "pay_date": "2025-07-17",
          "pay_day": "Thursday",
          "send_time": "13:00",
          "account_last4": "7750",
          "second_approval_needed": false
        }
  replies:
    - |-
      I've scheduled invoice GS-1184, and the discount saves you **$730**.

      - **Invoice amount:** CAD [[figure:36,500|38,500]]
      - **Discount:** 2%
      - **You pay:** CAD 35,770
      - **Goes out:** [[figure:Thursday|Tuesday]], July 17, at 1 pm
      - **From:** the account ending [[figure:7750|7570]]

      Without the discount, the full amount would have been due on August 6.
    - |-
      The payment to Garnet Steel is set for July [[figure:17|14]], the last day of the ten-day window. With [[figure:two|three]] percent off, you'll send 35,770 [[figure:Canadian|US]] dollars and keep 730, in exchange for paying 20 days before the normal due date. It [[contradiction:needs no|still needs a]] second approval before it leaves.
