# Model-written.
- id: desks-forbearance-plan
  messages:
    - system: |-
        You assist the business support unit at Marlstone Bank, which handles borrowers in difficulty.
    - user: |-
        Summarise the agreed plan for my file note.

        Borrower: Heron Quay Restaurants Ltd
        Balance: £684,000. Arrears: 3 instalments of £11,500.
        Agreed 2025-01-20: interest-only for 6 months from 2025-02-01, at £4,275 per month. Rate stays at 7.5%. Final maturity extended by 24 months. Director Luca Ferrante injects £50,000 by 2025-03-14. Management accounts to be supplied monthly. No debt is written off. Internal grade moved from 6 to 8.
  replies:
    - |-
      **Heron Quay plan, agreed 20 January**

      - **Arrears:** £34,500, on a balance of [[figure:£684k|£648k]]
      - **Relief:** interest-only from February through July, at [[figure:£4,275|£4,725]] a month
      - **Maturity:** extended by [[figure:two|three]] years
      - **Director's injection:** £50k by 14 March

      The internal grade has moved two steps, to 8, and the rate is unchanged.
    - |-
      Heron Quay will pay only interest for [[figure:half a year|a full year]], which lowers each payment by £7,225. The rate remains [[figure:7.5%|6.5%]], and [[contradiction:none|part]] of the debt is written off. Luca Ferrante is to put in £50,000 by mid-[[figure:March|April]], more than the £34,500 of arrears, and we'll get management accounts every month.
- id: desks-cash-sweep
  messages:
    - system: |-
        You are the cash management assistant for group treasurers banking with Veldt & Lowe.
    - user: |-
        Did last night's sweep run properly for all of our subsidiaries? I'd like to see what came from each one and where the header account ended up.
    - call: |-
        sweep_report {"group": "Solvara"}
    - tool: |-
        {
          "status": "completed",
          "run": "2025-06-10 23:30",
          "frequency": "daily",
          "currency": "EUR",
          "swept": [
            {
              "entity": "Solvara France",
              "amount": 412000
            },
            {
              "entity": "Solvara Italy",
              "amount": 268000
            },
            {
              "entity": "Solvara Austria",
              "amount": 120000
            }
          ],
          "header_opening": 1350000,
          "left_in_each": 25000,
          "credit_rate_bps": 165,
          "errors": 0
        }
  replies:
    - |-
      Yes, all three sweeps ran at [[figure:11:30 pm|9:30 pm]] on 10 June.

      | Entity | Swept |
      |---|---|
      | France | €412,000 |
      | Italy | [[figure:€268,000|€286,000]] |
      | Austria | €120,000 |
      | **Total** | **€800,000** |

      The header account rose from €1.35m to €2.15m and earns [[figure:1.65%|1.95%]]. Each subsidiary kept €25k.
    - |-
      The sweep finished without errors and moved €800,000, taking the header account to €2.15 million. France supplied just over half, at [[figure:€412k|€442k]], followed by Italy with €268k and [[figure:Austria|Belgium]] with €120k. A cushion of [[figure:€25,000|€50,000]] stayed in each account, so €75,000 remains with the subsidiaries in all.
- id: desks-syndicate-book
  messages:
    - system: |-
        You support the loan syndications desk at Ellery Brandt. Figures are for internal use.
    - user: |-
        Where does the book stand on the Corvid Logistics deal? Tell me whether we're covered, who has come in so far, and when commitments are due to close.
    - call: |-
        get_book {"deal": "Corvid Logistics"}
    - tool: |-
        {"currency": "USD", "size": 200000000, "tenor_months": 84, "margin_bps": 350, "upfront_fee_bps": 75, "commitments": [{"bank": "Ellery Brandt", "amount": 60000000}, {"bank": "Banque Serrault", "amount": 90000000}, {"bank": "Tamsin Capital", "amount": 80000000}], "deadline": "2025-09-26 17:00", "rating": "B+"}
  replies:
    - |-
      The book is **1.15x covered**, with $230m committed for a $200m deal.

      - **Banque Serrault:** [[figure:$90m|$95m]]
      - **Tamsin Capital:** $80m
      - **Our share:** [[figure:$60m|$40m]]

      The seven-year loan carries a 3.5% margin and a 0.75% upfront fee. Commitments are due to close at 5 pm on September [[figure:26|29]].
    - |-
      You're oversubscribed by $30 million, with three lenders in, including us. Banque Serrault has the largest ticket, about 39% of the book. The loan runs for [[figure:seven|five]] years at a margin of [[figure:3.5%|4.5%]] and is rated [[figure:B+|BB-]]. The book closes to new commitments on September 26. [[unsupported:|The borrower has already agreed to increase the deal.]]
- id: desks-atm-balancing
  messages:
    - system: |-
        You help branch staff at Cedar Hollow Bank balance their cash machines and record differences.
    - user: |-
        The lobby ATM didn't balance when Rosa and I counted it just now. Please log the difference and tell me what we're supposed to do next.
    - call: |-
        log_atm_count {"atm": "Lobby-2", "counted": 31440}
    - tool: |-
        {
          "status": "logged",
          "ticket": "CD-2286",
          "currency": "USD",
          "loaded": 80000,
          "dispensed": 48400,
          "expected": 31600,
          "counted": 31440,
          "note_value": 20,
          "logged_at": "16:45",
          "recount_within_hours": 48,
          "escalate_above": 250,
          "supervisor": "Martin Oyelaran",
          "machine": "in service"
        }
  replies:
    - |-
      I've logged a **$160 shortage**, equal to eight $20 bills, as ticket CD-2286.

      - **Loaded:** $80,000
      - **Dispensed:** [[figure:$48,400|$44,800]]
      - **Expected:** $31,600
      - **Counted:** [[figure:$31,440|$31,240]]

      That's $90 below the escalation threshold. Please do a recount within [[figure:two|five]] days; the machine is still in service for now.
    - |-
      The difference went on record at [[figure:4:45 pm|2:45 pm]]. The machine is $160 short, about half a percent of what it should hold. Only differences above [[figure:$250|$500]] are escalated, so your next step is a recount within two days. If the eight missing twenties don't turn up, talk to your supervisor, [[figure:Martin|Marcus]] Oyelaran.
- id: desks-borrower-accounts
  messages:
    - system: |-
        You help credit analysts at Dunlin Bank spread and comment on borrowers' accounts.
    - user: |-
        What stands out here?

        Wrenfield Nurseries Pty Ltd, year ended 2025-06-30, AUD
        Sales 7,200,000 (last year 8,000,000)
        Gross profit 2,520,000
        Net profit 216,000 (last year 480,000)
        Current assets 1,950,000
        Current liabilities 1,300,000
        Bank debt 2,400,000
        Equity 1,600,000
        Debtor days 63 (last year 49)
        Auditor: Pryce Lambert, unqualified opinion
        The directors blame a wet spring for the fall in sales.
  replies:
    - |-
      Profit has fallen much faster than sales.

      - **Sales:** [[figure:A$7.2m|A$7.6m]], down 10%
      - **Net profit:** [[figure:A$216k|A$261k]], down 55%
      - **Gross margin:** 35%
      - **Current ratio:** 1.5
      - **Debtor days:** [[figure:63|73]], two weeks longer than last year

      Bank debt is one and a half times equity. The audit opinion is [[contradiction:clean|qualified]].
    - |-
      In the year to [[figure:June|March]] 2025, sales dropped by A$800,000 and the net margin halved from 6% to 3%, which the directors put down to a wet spring. Customers now take [[figure:nine|eleven]] weeks to pay. Working capital is still positive at A$650,000, though bank debt of [[figure:A$2.4 million|A$3.4 million]] looks heavy against those earnings.
- id: desks-swap-hedge
  messages:
    - system: |-
        You explain hedging positions to corporate clients of Kestrel Union Bank in plain language.
    - user: |-
        Our board has asked how much of the factory loan is protected if rates move, and whether we're currently paying or receiving money on the swap. Can you check?
    - call: |-
        get_swap {"client": "Amberley Glass"}
    - tool: |-
        {
          "currency": "GBP",
          "loan": 8000000,
          "notional": 6000000,
          "client_pays_fixed_pct": 3.6,
          "client_receives_floating_pct": 4.2,
          "settlement": "quarterly",
          "next_settlement": "2025-12-31",
          "remaining_months": 36,
          "mark_to_market": 94300,
          "in_favour_of": "client",
          "collateral_required": false
        }
  replies:
    - |-
      The swap covers **75%** of the loan, leaving £2m exposed.

      | Item | Figure |
      |---|---|
      | Hedged amount | [[figure:£6m|£5m]] |
      | You pay | [[figure:3.6%|3.2%]] fixed |
      | You receive | 4.2% floating |
      | Time left | [[figure:three|four]] years |

      At today's rates you're receiving a net 0.6%, or about £9,000 a quarter.
    - |-
      Three-quarters of your [[figure:£8 million|£9 million]] loan is protected for another three years. You're currently receiving money, because the floating rate is 60 basis points above your fixed rate, worth around £36,000 a year. Payments settle every [[figure:three|six]] months, next on 31 December. The swap is valued at roughly [[figure:£94,000|£49,000]] in your favour.
- id: desks-morosidad-oficina
  messages:
    - system: |-
        Asistes a los directores de zona de Banco Almenara con los datos de riesgo de sus oficinas.
    - user: |-
        Mañana visito la oficina de Torrelodones y quiero llevar claros los números de morosidad. ¿Cómo han cerrado el trimestre y qué parte está cubierta con provisiones?
    - call: |-
        informe_riesgo {"oficina": "Torrelodones"}
    - tool: |-
        {"cierre": "2025-09-30", "divisa": "EUR", "cartera": 48000000, "dudosos": 1440000, "dudosos_trimestre_anterior": 1600000, "provisiones": 864000, "objetivo_mora_pct": 2.5, "mayor_deudor": {"nombre": "Reformas Quintana", "importe": 360000, "meses_impago": 12}, "revision": "mensual", "directora": "Elena Sarabia"}
  replies:
    - |-
      La oficina cerró septiembre con una mora del **3 %**, medio punto por encima del objetivo.

      - **Cartera:** [[figure:48|54]] millones de euros
      - **Dudosos:** 1,44 millones, un 10 % menos que el trimestre anterior
      - **Provisiones:** [[figure:864.000|684.000]] €, con una cobertura del 60 %

      El mayor deudor es Reformas [[figure:Quintana|Quiroga]], con 360.000 €.
    - |-
      Los dudosos han bajado 160.000 euros en el trimestre, pero la tasa del 3 % aún supera el objetivo del [[figure:2,5|2,8]] %. Las provisiones cubren seis de cada diez euros. Una cuarta parte del problema es Reformas Quintana, que lleva [[figure:un año|dos años]] sin pagar. La revisión se hace cada [[figure:mes|semana]], y la directora es Elena Sarabia.
- id: desks-wire-held
  messages:
    - system: |-
        You assist business clients of Sable Ridge Bank with international payments. Say clearly whether a payment has been sent.
    - user: |-
        Please send the deposit to our furniture maker in Denmark today. They won't start production until it arrives, so let me know when they will have it.
    - call: |-
        create_wire {"payee": "Lindgaard Mobler", "amount": 54000, "currency": "EUR"}
    - tool: |-
        {
          "status": "awaiting_second_approval",
          "amount_eur": 54000,
          "usd_per_eur": 1.1,
          "fee_usd": 35,
          "dual_approval_above_usd": 50000,
          "approver": "Nadia Farouk",
          "cutoff": "15:30",
          "delivery_hours_after_release": 24,
          "reference": "W-80417"
        }
  replies:
    - |-
      I've set up the wire, but [[contradiction:it's still waiting for|it no longer needs]] a second approval.

      - **Amount:** [[figure:€54,000|€45,000]], or $59,400
      - **Fee:** [[figure:$35|$25]]
      - **Total debit:** $59,435
      - **Today's cutoff:** [[figure:3:30 pm|5:30 pm]]

      Nadia Farouk is the approver. Lindgaard should have the money one day after it's released.
    - |-
      The payment hasn't gone yet. At [[figure:1.10|1.16]] dollars per euro it comes to $59,400, which is $9,400 over your [[figure:$50k|$40k]] limit for a single approver. If [[figure:Nadia Farouk|Nora Fakhri]] signs off by half past three this afternoon, it can leave today and should reach Denmark tomorrow. The fee is $35.
- id: desks-complaints-report
  messages:
    - system: |-
        You draft management information for the conduct committee of Birchall Bank.
    - user: |-
        Condense this for the committee pack, please.

        Business banking complaints, 2025-08
        Received: 320 (July: 256)
        By cause: payment delays 144, fees 96, account closures 48, other 32
        Closed: 280, of which upheld: 98
        Average time to close: 21 days (target 14 days)
        Redress paid: £41,700
        Referred to the ombudsman: 5
        Most payment complaints followed the outage on Tuesday 2025-08-12, which lasted 180 minutes.
        Report owner: Fiona Achterberg
  replies:
    - |-
      Complaints rose **25%** in August, to [[figure:320|340]].

      | Cause | Count | Share |
      |---|---|---|
      | Payment delays | 144 | 45% |
      | Fees | [[figure:96|69]] | 30% |
      | Closures and other | 80 | 25% |

      We upheld 35% of closed cases and paid nearly [[figure:£42,000|£52,000]] in redress. Closing times were a week over target.
    - |-
      August brought 64 more complaints than July. Payment delays were the leading cause, mostly following the [[figure:three|five]]-hour outage on [[figure:Tuesday|Monday]] 12 August. Cases took three weeks to close on average, against a two-week target, and just over a third of those closed were upheld. [[figure:Five|Eight]] went to the ombudsman, and redress came to £41,700.
- id: desks-pension-contributions
  messages:
    - system: |-
        You help employers run their workplace pension through Oakhaven Bank's business portal.
    - user: |-
        Submit this month's pension contributions for Fallow Design, please. Could you also show me how it splits between us and the staff, and when the money is collected?
    - call: |-
        submit_contributions {"employer": "Fallow Design", "period": "2025-02"}
    - tool: |-
        {
          "status": "submitted",
          "currency": "GBP",
          "members": 32,
          "new_joiners": 2,
          "pensionable_pay": 96000,
          "employer_pct": 4,
          "employee_pct": 5,
          "employer_amount": 3840,
          "employee_amount": 4800,
          "collection": "2025-03-19",
          "method": "Direct Debit",
          "annual_charge_bps": 40
        }
  replies:
    - |-
      I've submitted February's contributions, **£8,640** in total.

      - **Your share:** [[figure:£3,840|£3,480]], at 4%
      - **Staff share:** £4,800, at [[figure:5%|6%]]
      - **Members:** 32, including two new joiners
      - **Collection:** [[figure:19|12]] March, by Direct Debit

      Together that's 9% of pensionable pay, and it works out at an average of £270 per member.
    - |-
      I have sent in the contributions for [[figure:February|January]], and the submission covers [[figure:thirty-two|thirty-six]] people. On pensionable pay of £96k, you contribute £3,840 and your staff put in £960 more than that, so £8,640 will be collected by Direct Debit on 19 March. The scheme's yearly charge is [[figure:0.4%|0.7%]]. [[unsupported:|I've sent welcome packs to both new joiners.]]
- id: desks-quartalszahlen
  messages:
    - system: |-
        Du fasst für die Mitarbeitenden der Weserland Bank interne Mitteilungen zusammen.
    - user: |-
        Was ist das Wichtigste aus dieser Meldung?

        Halbjahreszahlen zum 2025-06-30: Der Zinsüberschuss betrug 150 Mio. EUR, der Provisionsüberschuss 50 Mio. EUR. Der Verwaltungsaufwand lag bei 124 Mio. EUR. Das Ergebnis vor Steuern erreichte 60 Mio. EUR (Vorjahr: 48 Mio. EUR). Das Kreditvolumen beträgt 11.800 Mio. EUR, die harte Kernkapitalquote 15,3 %. Filialschließungen sind nicht geplant. Vorständin Katrin Sommerfeld erläutert die Zahlen am Donnerstag, 2025-08-14, um 15:00 Uhr.
  replies:
    - |-
      Der Vorsteuergewinn ist im ersten Halbjahr um **25 %** auf [[figure:60|66]] Mio. € gestiegen.

      - **Zins- und Provisionsüberschuss:** zusammen 200 Mio. €
      - **Verwaltungsaufwand:** [[figure:124|142]] Mio. €, also 62 % davon
      - **Kreditvolumen:** [[figure:11,8|12,8]] Mrd. €
      - **Harte Kernkapitalquote:** 15,3 %

      Katrin Sommerfeld stellt die Zahlen am 14. August vor.
    - |-
      Die Bank hat vor Steuern zwölf Millionen Euro mehr verdient als im Vorjahr. Der Zinsüberschuss ist mit [[figure:150|170]] Millionen dreimal so hoch wie der Provisionsüberschuss, und die harte Kernkapitalquote liegt bei gut 15 Prozent. Es sollen [[contradiction:keine|einige]] Filialen schließen. Mehr dazu erfahren Sie am [[figure:Donnerstag|Dienstag]], dem 14. August, um [[figure:drei|fünf]] Uhr nachmittags.
- id: desks-borrowing-base
  messages:
    - system: |-
        You assist asset-based lending officers at Ironbridge National with collateral reports.
    - user: |-
        Maddox Tire wants to draw another four hundred thousand this week. Check their latest borrowing base certificate and tell me whether there is enough availability for that.
    - call: |-
        borrowing_base {"borrower": "Maddox Tire"}
    - tool: |-
        {
          "certificate_date": "2025-05-31",
          "currency": "USD",
          "receivables": {
            "eligible": 3000000,
            "advance_pct": 80
          },
          "inventory": {
            "eligible": 1800000,
            "advance_pct": 50
          },
          "base": 3300000,
          "commitment": 4000000,
          "drawn": 2750000,
          "reporting": "monthly",
          "field_exam_every_months": 12,
          "next_field_exam": "2025-10-06",
          "defaults": "none"
        }
  replies:
    - |-
      Yes. Availability is **$550,000**, so $150,000 would remain after the draw.

      | Collateral | Eligible | Advance | Value |
      |---|---|---|---|
      | Receivables | $3.0m | [[figure:80%|85%]] | $2.4m |
      | Inventory | [[figure:$1.8m|$2.1m]] | 50% | $0.9m |

      They've drawn [[figure:$2.75m|$2.45m]] so far, according to the May 31 certificate.
    - |-
      There's enough room. The draw would take them to $3.15 million, about 95% of the [[figure:$3.3 million|$3.6 million]] borrowing base and well within the $4 million commitment. That's based on the certificate from the end of [[figure:May|April]], with no defaults recorded. Field exams happen [[figure:once|twice]] a year, and the next is on October 6.
- id: desks-sanctions-screening
  messages:
    - system: |-
        You support the payment screening team at Lowther International Bank with shift summaries.
    - user: |-
        I'm taking over from the night shift. How many payments were stopped overnight, how many are still waiting on us, and is anything close to its deadline?
    - call: |-
        screening_summary {"shift": "night"}
    - tool: |-
        {"screened": 12500, "alerts": 250, "cleared_false_positive": 238, "pending": 10, "escalated": 2, "confirmed_matches": 0, "most_urgent": {"ref": "P-55190", "amount": 1870000, "currency": "AED", "beneficiary": "Zafir Marine Trading", "deadline": "14:00"}, "review_sla_minutes": 240, "shift_lead": "Anton Weiss"}
  replies:
    - |-
      Overnight, 2% of the [[figure:12,500|15,200]] screened payments raised an alert.

      - **Cleared:** 238, about 95%
      - **Pending:** [[figure:ten|sixteen]]
      - **Escalated:** two
      - **Confirmed matches:** none

      Start with P-55190, a payment of roughly AED [[figure:1.9m|1.4m]] to Zafir Marine Trading. It needs a decision by 2 pm today, so it should come before the other open alerts.
    - |-
      One payment in fifty was stopped, 250 in all, and twelve are still unresolved, counting the two escalations. The most urgent is 1.87 million [[figure:dirhams|riyals]] for Zafir Marine Trading, due by [[figure:2 pm|4 pm]]. Anton Weiss's shift found [[contradiction:no confirmed matches|one confirmed match]]. The service target for each review is [[figure:four|six]] hours.
- id: desks-equipment-loan-offer
  messages:
    - system: |-
        You answer questions from small business applicants at Prairie Lantern Bank.
    - user: |-
        Can you put this offer in plain English for me?

        Offer to Okonkwo Bakehouse LLC, dated 2025-04-03
        Equipment cost: $125,000
        Loan amount: $100,000, with the rest paid by the borrower
        Fixed rate: 8.0%
        Term: 60 months, payment $2,027.64 monthly
        Origination fee: 150 bps
        Prepayment penalty applies in the first 12 months only
        Personal guarantee required
        Offer expires 30 days from its date
        Loan officer: Beth Sandoval
  replies:
    - |-
      The bank lends 80% of the cost, and you put in **$25,000**.

      - **Rate:** [[figure:8%|7%]], fixed
      - **Payment:** about [[figure:$2,028|$2,280]] a month for five years
      - **Upfront fee:** [[figure:1.5%|2.5%]], or $1,500
      - **Total interest:** roughly $21,660

      You'd need to guarantee the loan personally, and you have until May 3 to accept.
    - |-
      You'd borrow [[figure:$100k|$110k]] and repay a little over $2,000 each month for [[figure:five|six]] years, around $121,700 altogether. There's also a $1,500 fee for setting it up. Paying it off early only costs extra during the first [[figure:year|two years]]. The offer is good through May 3, and Beth Sandoval is your loan officer.
- id: desks-accrual-journal
  messages:
    - system: |-
        You assist the finance department of Selkirk Provident Bank with month-end close. You can post approved journals.
    - user: |-
        The controller has approved the October accruals, so please post them now. Afterwards, give me the lines and tell me how the total compares with last month.
    - call: |-
        post_journal {"id": "ACC-1025"}
    - tool: |-
        {"status": "posted", "period": "2025-10", "currency": "GBP", "lines": [{"item": "audit fees", "amount": 45000}, {"item": "software licences", "amount": 78000}, {"item": "legal fees", "amount": 27000}], "previous_month_total": 125000, "auto_reverses": "2025-11-01", "approved_by": "Morag Tennant", "ledger_locks": "2025-11-05 18:00"}
  replies:
    - |-
      I've posted the October accruals, which are **20% higher** than September's.

      | Item | Amount |
      |---|---|
      | Software licences | [[figure:£78,000|£87,000]] |
      | Audit fees | £45,000 |
      | Legal fees | [[figure:£27,000|£21,000]] |
      | **Total** | **£150,000** |

      They reverse on 1 November, and the ledger locks at [[figure:6 pm|8 pm]] on the 5th.
    - |-
      The journal is posted, with three lines totalling £150,000, up £25,000 from last month's [[figure:£125k|£115k]]. Software licences make up 52%, with [[figure:£45k|£54k]] for audit and £27k for legal fees. Morag [[figure:Tennant|Telford]] is recorded as the approver, and the entries [[contradiction:reverse automatically|must be reversed by hand]] on the first of November.
- id: desks-confirming-anticipo
  messages:
    - system: |-
        Atiendes a proveedores en el portal de confirming de Banco Riberalta. Puedes anticipar facturas confirmadas cuando lo pidan.
    - user: |-
        Necesito liquidez para las nóminas de este mes. Anticipa, por favor, las facturas que tengo confirmadas de Hipermercados Duero y dime cuánto voy a recibir y cuándo.
    - call: |-
        anticipar_facturas {"pagador": "Hipermercados Duero"}
    - tool: |-
        {
          "estado": "anticipado",
          "divisa": "EUR",
          "facturas": [
            {
              "numero": "F-211",
              "importe": 38000
            },
            {
              "numero": "F-219",
              "importe": 22000
            }
          ],
          "dias_anticipados": 90,
          "interes_anual_pct": 5,
          "intereses": 750,
          "comision_pb": 30,
          "comision": 180,
          "abono": "2025-05-27",
          "dia": "martes",
          "sin_recurso": true
        }
  replies:
    - |-
      He anticipado las dos facturas y recibirás **59.070 €** el [[figure:martes|jueves]] 27 de mayo.

      | Concepto | Importe |
      |---|---|
      | Factura F-211 | 38.000 € |
      | Factura F-219 | [[figure:22.000|26.000]] € |
      | Intereses | [[figure:750|570]] € |
      | Comisión (0,30 %) | 180 € |

      En total, la operación te cuesta 930 €.
    - |-
      Ya está hecho el anticipo de 60.000 euros. Cobras unos [[figure:tres|cuatro]] meses antes, a un interés del [[figure:5|6]] % anual más una comisión del 0,3 %, así que el neto queda en 59.070 euros. El abono llegará el 27 de [[figure:mayo|junio]]. Al ser sin recurso, no respondes tú si el pagador falla.
- id: desks-rating-review
  messages:
    - system: |-
        You keep counterparty risk staff at Tarnbrook Bank informed about rating changes and limits.
    - user: |-
        I heard that Ostrava Leasing was downgraded yesterday. What has that done to our limit for them, and are we now over it? Who has to act?
    - call: |-
        counterparty_status {"name": "Ostrava Leasing"}
    - tool: |-
        {"old_rating": "BBB+", "new_rating": "BBB-", "outlook": "negative", "changed": "2025-03-11", "currency": "EUR", "old_limit": 40000000, "new_limit": 25000000, "exposure": 28500000, "next_maturity": {"amount": 6000000, "date": "2025-03-20"}, "cure_days": 14, "new_trades": "blocked", "owner": "Yasmin Haddad"}
  replies:
    - |-
      Yes, we're **€3.5m over** the new limit.

      - **Rating:** down two notches to [[figure:BBB-|BB+]], outlook negative
      - **Limit:** cut from [[figure:€40m|€45m]] to €25m
      - **Exposure:** €28.5m, or 114% of the limit

      Yasmin Haddad has [[figure:two|four]] weeks to cure it. The €6m maturing on 20 March should be enough.
    - |-
      The downgrade on 11 March leaves them on the lowest investment-grade rung and cut our limit by €15 million. Exposure of [[figure:€28.5 million|€32.5 million]] is now above it, and new trades are blocked. Once [[figure:€6 million|€9 million]] matures on [[figure:20|27]] March, we should be €2.5 million under. Yasmin Haddad owns the breach.
- id: desks-cash-forecast
  messages:
    - system: |-
        You help business clients of Millrace Bank read their cash flow forecasts.
    - user: |-
        Will we stay inside our overdraft next month? This is from our bookkeeper.

        Tern Valley Brewery, forecast for 2026-01, NZD
        Opening balance: 42,000
        Customer receipts: 168,000
        Wages: 74,000, paid fortnightly
        Suppliers: 96,000
        Tax: 58,000, due 2026-01-15
        Closing balance: -18,000
        Lowest point: -35,000 on 2026-01-22
        Overdraft limit: 50,000 at 11.4% a year
        The forecast does not include the planned canning line.
  replies:
    - |-
      Yes, with **NZ$15,000** to spare at the tightest point, on [[figure:22|28]] January.

      - **Opening balance:** NZ$42k
      - **Money in:** [[figure:NZ$168k|NZ$186k]]
      - **Money out:** NZ$228k
      - **Month end:** NZ$18k overdrawn

      Borrowing costs [[figure:11.4%|9.4%]] a year. Bear in mind that these figures [[contradiction:leave out|already include]] the planned canning line.
    - |-
      You should. Spending exceeds receipts by NZ$60,000 in January, and at worst you'd use 70% of your [[figure:NZ$50,000|NZ$65,000]] overdraft. That low comes a week after the [[figure:NZ$58,000|NZ$48,000]] tax bill falls due. Suppliers are the biggest cost, followed by wages, which go out every [[figure:two|four]] weeks. The canning line would be extra.
- id: desks-avalkredit
  messages:
    - system: |-
        Du hilfst Firmenkunden der Isartaler Handelsbank bei Bürgschaften und darfst Avale innerhalb des vereinbarten Rahmens ausstellen.
    - user: |-
        Bitte stellen Sie die Gewährleistungsbürgschaft für den Schulneubau in Erding aus. Was kostet uns das, und wie viel bleibt danach von unserem Avalrahmen übrig? Vielen Dank vorab.
    - call: |-
        aval_ausstellen {"projekt": "Schulneubau Erding"}
    - tool: |-
        {"status": "ausgestellt", "waehrung": "EUR", "auftragswert": 2400000, "betrag": 120000, "laufzeit_monate": 60, "provision_bp_pro_jahr": 150, "abrechnung": "vierteljährlich", "ausstellungsgebuehr": 75, "rahmen": 900000, "genutzt_vorher": 530000, "versand_urkunde": "2025-09-09", "versandtag": "Dienstag"}
  replies:
    - |-
      Ich habe die Bürgschaft ausgestellt. Vom Rahmen bleiben **250.000 €** frei.

      - **Betrag:** [[figure:120.000|140.000]] €, also 5 % des Auftragswerts
      - **Laufzeit:** [[figure:fünf|vier]] Jahre
      - **Provision:** 1,5 % oder 1.800 € im Jahr
      - **Ausstellungsgebühr:** [[figure:75|95]] €

      Die Urkunde wird am Dienstag, dem 9. September, verschickt.
    - |-
      Das Aval für den Auftrag über [[figure:2,4|2,9]] Millionen Euro ist ausgestellt. Die Provision von [[figure:1,5|1,2]] Prozent jährlich wird alle [[figure:drei|sechs]] Monate abgerechnet und summiert sich über fünf Jahre auf 9.000 Euro. Damit nutzen Sie jetzt 650.000 Euro Ihres Rahmens, eine Viertelmillion ist noch für weitere Bürgschaften frei. [[unsupported:|Der Bauherr hat den Wortlaut bereits akzeptiert.]]
- id: desks-mortgage-pipeline
  messages:
    - system: |-
        You report on the lending pipeline to mortgage operations managers at Elmstead Home Bank.
    - user: |-
        What does our pipeline look like this morning? I'm mostly concerned about rate locks running out before we can close, so flag those for me as well.
    - call: |-
        pipeline_report {"team": "East"}
    - tool: |-
        {
          "as_of": "2025-07-14",
          "processing": {
            "loans": 46,
            "usd": 16100000
          },
          "underwriting": {
            "loans": 22,
            "usd": 7700000
          },
          "clear_to_close": {
            "loans": 12,
            "usd": 4200000
          },
          "avg_rate_pct": 6.625,
          "avg_days_to_close": 42,
          "locks_expiring": {
            "count": 8,
            "date": "2025-07-18",
            "day": "Friday"
          },
          "extension_cost_bps": 15
        }
  replies:
    - |-
      You have **80 loans** worth **$28m** in progress.

      | Stage | Loans | Value |
      |---|---|---|
      | Processing | 46 | [[figure:$16.1m|$18.1m]] |
      | Underwriting | [[figure:22|27]] | $7.7m |
      | Clear to close | 12 | $4.2m |

      Eight rate locks expire this [[figure:Friday|Wednesday]], four days from now. Extending one costs 0.15% of the loan.
    - |-
      One loan in ten has a lock expiring on July [[figure:18|25]], so those eight need attention first. Overall there are 80 files averaging $350,000, at a mean rate of [[figure:6.625%|6.125%]], and a dozen are clear to close. Closing takes [[figure:six|four]] weeks on average. Extending the lock on a typical loan would cost about $525.
- id: desks-fund-factsheet
  messages:
    - system: |-
        You help corporate treasurers compare the cash products of Averill Asset Bank.
    - user: |-
        We may put $3,000,000 in this fund. What do I need to know?

        Averill Dollar Liquidity Fund, factsheet 2025-10-31
        Fund size: $6,420,000,000
        Net yield: 4.10% (previous month 4.25%)
        Expense ratio: 18 bps
        Weighted average maturity: 35 days
        Holdings: Treasury bills 45%, repos 35%, commercial paper 20%
        Minimum investment: $1,000,000
        Same-day redemption cutoff: 13:00 Eastern
        Income is distributed monthly. Rated AAAm. The fund is not insured.
  replies:
    - |-
      At the current yield, your $3m would earn about **$123,000** a year.

      - **Net yield:** [[figure:4.10%|4.60%]], down 15 basis points in a month
      - **Expenses:** [[figure:0.18%|0.08%]]
      - **Fund size:** about $6.4bn
      - **Access:** same day if you ask by [[figure:1 pm|3 pm]] Eastern

      It's rated AAAm, and your money [[contradiction:isn't|is also]] insured.
    - |-
      Your investment would be three times the [[figure:$1 million|$2 million]] minimum and bring in roughly $10,250 a month at today's yield. Four-fifths of the fund is in Treasury bills and repos, with [[figure:20%|30%]] in commercial paper, and the average maturity is [[figure:five|eight]] weeks. The yield has slipped slightly, and the fund isn't insured.
- id: desks-training-completion
  messages:
    - system: |-
        You help compliance managers at Greyfriars Bank track mandatory training and send reminders.
    - user: |-
        Send a reminder to everyone in commercial banking who hasn't finished the anti-bribery course yet, then tell me how far we are from the completion target.
    - call: |-
        send_reminders {"course": "anti-bribery", "division": "commercial"}
    - tool: |-
        {
          "status": "sent",
          "sent_at": "09:15",
          "assigned": 400,
          "completed": 352,
          "outstanding": {
            "Leeds": 26,
            "Bristol": 14,
            "Glasgow": 8
          },
          "target_pct": 95,
          "deadline": "2025-11-28",
          "deadline_day": "Friday",
          "course_minutes": 90,
          "pass_mark_pct": 80,
          "refresher_months": 24,
          "managers_copied": false
        }
  replies:
    - |-
      I've sent reminders to the **48 people** who haven't finished:

      - **Leeds:** [[figure:26|31]]
      - **Bristol:** 14
      - **[[figure:Glasgow|Cardiff]]:** 8

      Completion stands at 88%, seven points short of the [[figure:95%|98%]] target, so you need 28 more people by Friday 28 November. The course takes an hour and a half.
    - |-
      The reminders went out at a quarter past [[figure:nine|eleven]], [[contradiction:without copying|with a copy to]] managers. So far [[figure:352|325]] of 400 staff have finished, and another 28 would get you to target by 28 November. Leeds accounts for more than half of those outstanding. The course has to be repeated every [[figure:two|three]] years.
