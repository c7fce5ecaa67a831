# Model-written.
- id: customers-rent-before-payday
  messages:
    - system: |-
        You are the in-app assistant of Alder Mill Bank. Help signed-in customers understand their balance and upcoming payments, in plain language.
    - user: |-
        I get paid at the end of the month and I'm worried about the bills before then. Will I have enough without using the overdraft?
    - call: |-
        get_forecast {"account": "current"}
    - tool: |-
        {
          "account_ending": "6093",
          "balance_gbp": 1284.5,
          "scheduled": [
            {
              "payee": "Norcott Lettings",
              "amount": 825,
              "date": "2025-03-24"
            },
            {
              "payee": "Brightwell Energy",
              "amount": 96.5,
              "date": "2025-03-26"
            },
            {
              "payee": "Pico Mobile",
              "amount": 18,
              "date": "2025-03-27"
            }
          ],
          "next_salary": "2025-03-31",
          "overdraft_limit": 500
        }
  replies:
    - |-
      Yes. Three bills totalling **£939.50** go out before payday:

      - **Norcott Lettings:** [[figure:£825|£875]] on 24 March
      - **Brightwell Energy:** £96.50 on [[figure:26|21]] March
      - **Pico Mobile:** [[figure:£18|£28]] on 27 March

      That leaves **£345** for everyday spending until your salary arrives on the 31st, four days after the last bill.
    - |-
      You should be fine. The account ending [[figure:6093|6039]] holds just under £1,300, and your scheduled bills come to about £940, so you'll have £345 to spare. The biggest goes to [[figure:Norcott|Westcott]] Lettings a week before your pay lands on 31 [[figure:March|May]]. Counting the overdraft, you could spend up to £845.
- id: customers-fixed-bond
  messages:
    - system: |-
        Answer savers' questions for Pennant Building Society. Use the product record, and give a worked example where it would help the customer.
    - user: |-
        I've inherited £12,000 and won't need it for a while. What would your fixed bond pay me, and what are the catches I should know about?
    - call: |-
        get_product {"name": "Fixed Bond", "issue": "current"}
    - tool: |-
        {"name": "Fixed Bond", "rate": 0.045, "term_months": 24, "interest_paid": "annually, to a linked account", "min_deposit_gbp": 1000, "max_deposit_gbp": 250000, "funding_window_days": 14, "early_withdrawal": "not permitted"}
  replies:
    - |-
      The bond pays **[[figure:4.5%|5.4%]]**, fixed for [[figure:two|three]] years. On £12,000 that's **£540 a year**, or £1,080 over the whole term, paid into your linked account. You have [[figure:two weeks|four weeks]] to put the money in. The main catch is that you can't withdraw early, so keep some cash aside for emergencies.
    - |-
      Here's how it would look for your £12,000:

      - **Rate:** 4.5% fixed
      - **Term:** two years
      - **Interest:** £540, paid [[figure:once a year|twice a year]]
      - **Minimum deposit:** [[figure:£1,000|£2,000]]
      - **Maximum deposit:** [[figure:£250,000|£150,000]]

      You'd end up with £13,080 in all, before any tax. Early withdrawals [[contradiction:aren't allowed|are allowed with notice]].
- id: customers-freeze-strange-charges
  messages:
    - system: |-
        You support cardholders at Juniper Federal Bank. You can freeze cards and review recent activity. Amounts in tool results are in US cents.
    - user: |-
        I just woke up to a bunch of alerts for things I never bought. Please lock my card right now and tell me how bad it is.
    - call: |-
        freeze_card {"card": "debit", "include_recent": true}
    - tool: |-
        {
          "status": "frozen",
          "last4": "2871",
          "frozen_at": "07:12",
          "recent": [
            {
              "merchant": "Voltix Games",
              "cents": 5999,
              "time": "02:14"
            },
            {
              "merchant": "Voltix Games",
              "cents": 5999,
              "time": "02:16"
            },
            {
              "merchant": "Gift Harbor",
              "cents": 20000,
              "time": "02:41"
            }
          ],
          "dispute_opened": false
        }
  replies:
    - |-
      I've frozen your card ending [[figure:2871|2817]]. Three charges went through overnight, **$319.98** in all:

      | Merchant | Amount | Time |
      |---|---|---|
      | Voltix Games | $59.99 | 2:14 a.m. |
      | Voltix Games | $59.99 | 2:16 a.m. |
      | Gift Harbor | [[figure:$200.00|$260.00]] | [[figure:2:41|4:41]] a.m. |

      Would you like me to dispute them?
    - |-
      Your card has been locked since [[figure:7:12|9:12]] this morning. Someone spent about $320 in under half an hour: two payments of [[figure:$59.99|$89.99]] at Voltix Games, two minutes apart, then $200 at [[figure:Gift Harbor|Gift Depot]]. [[unsupported:No dispute is open yet, but I can start one|I've also opened a dispute]] for all three charges.
- id: customers-mortgage-overpay
  messages:
    - system: |-
        You are the mortgage assistant for Calder Home Loans. The customer's current summary follows.

        Borrower: Imogen Pryce. Balance at start of year: £184,000. Rate: 3.9% fixed until 2027-06-30. Monthly payment: £1,046. Remaining term: 264 months. Overpayment allowance: 10% of the start-of-year balance. Overpaid so far this year: £4,000. Charge on anything above the allowance: 3%. Allowance resets on 1 January.
    - user: |-
        I'd like to put £20,000 towards the mortgage this week. Would I be charged for that?
  replies:
    - |-
      Partly, Imogen. Your [[figure:10%|15%]] allowance is £18,400 this year, and you've used [[figure:£4,000|£3,000]], leaving £14,400. Paying £20,000 would take you £5,600 over, which means a charge of **£168**. To avoid it, pay £14,400 now and the rest once the allowance resets at the start of [[figure:January|April]].
    - |-
      Yes, you'd pay £168.

      - **Allowance left:** £14,400 of £18,400
      - **Amount above it:** £5,600
      - **Charge on the excess:** [[figure:3%|2%]]

      Your rate stays fixed at [[figure:3.9%|4.9%]] until the end of [[figure:June|September]] 2027, and the mortgage has 22 years to run. Holding the excess back until January would avoid the charge. [[unsupported:|I have scheduled both payments for you.]]
- id: customers-euro-quote
  messages:
    - system: |-
        You help customers of Meridian Cross Bank send money abroad. Always show a quote first and wait for confirmation before sending anything.
    - user: |-
        I want to send £1,500 to my daughter in Lisbon for her deposit. How much would she actually receive, and how soon would it get there?
    - call: |-
        quote_transfer {"from": "GBP", "to": "EUR", "amount": 1500}
    - tool: |-
        {"recipient": "Beatriz Nunes", "rate": 1.16, "fee_gbp": 7.5, "fee_charged": "on top", "quote_valid_seconds": 1800, "cutoff": "15:30", "arrival_business_days": 2, "status": "quoted, not sent"}
  replies:
    - |-
      Beatriz would receive **€1,740**.

      - **Rate:** £1 = [[figure:€1.16|€1.19]]
      - **Fee:** [[figure:£7.50|£4.50]], added on top
      - **Total from your account:** £1,507.50
      - **Arrival:** two working days

      The quote holds for half an hour, and the daily cut-off is [[figure:3:30 pm|5:30 pm]]. Would you like me to go ahead and send it?
    - |-
      Your £1,500 becomes 1,740 [[figure:euros|dollars]] for Beatriz, and it should arrive in [[figure:two|four]] business days. The £7.50 fee works out at 0.5% of the transfer, so you'd pay £1,507.50 altogether. I can hold this rate for [[figure:30|60]] minutes. [[unsupported:Nothing has been sent yet, so just confirm when ready|I have now sent the payment]].
- id: customers-card-statement
  messages:
    - system: |-
        You are the credit card assistant at Redfern Trust. Explain statements clearly and help customers avoid unnecessary interest and late fees.
    - user: |-
        Money's a little tight this month. If I only pay $600 on my card instead of the whole thing, where does that leave me?
    - call: |-
        get_statement {"card": "rewards", "period": "latest"}
    - tool: |-
        {
          "card_last4": "5530",
          "statement_balance": 1840.0,
          "minimum_due": 46.0,
          "due_date": "2025-09-18",
          "purchase_apr": 0.24,
          "credit_limit": 5000,
          "late_fee": 29,
          "autopay": false,
          "payment_cutoff": "17:00 ET"
        }
  replies:
    - |-
      Paying $600 leaves **$1,240** on the card and easily covers your [[figure:$46|$64]] minimum. At [[figure:24%|19%]] APR, roughly 2% a month, carrying that costs about $25 a month in interest. Make the payment by 5 p.m. Eastern on [[figure:September|October]] 18. Autopay is [[contradiction:off, so you'll need to send it yourself|on, so the minimum is covered anyway]].
    - |-
      You'd be paying off about a third of it.

      - **Statement balance:** [[figure:$1,840|$1,480]]
      - **Left after your payment:** $1,240
      - **Interest on that:** around $25 a month
      - **Due date:** September [[figure:18|28]]

      That balance is about a quarter of your $5,000 limit. Pay on time and you'll avoid the [[figure:$29|$39]] late fee.
- id: customers-pension-contributions
  messages:
    - system: |-
        You answer questions about personal and workplace pensions held with Thornbury Bank. Give information rather than personal advice.
    - user: |-
        Can you make sense of my pension statement? I'd like to know what goes in each month.

        Member: Tariq Hussain. Pensionable salary: £42,000 a year. Employee contribution: 5%. Employer contribution: 4%. Pot value at 2025-04-05: £58,730. Fund: Balanced Growth. Annual charge: 0.40%. Selected retirement age: 67. Valuations are issued quarterly. Nominated beneficiary: none recorded.
  replies:
    - |-
      Altogether **£315 a month** goes in:

      - **You:** [[figure:5%|6%]] of salary, or £175
      - **Your employer:** [[figure:4%|3%]], or £140

      That's £3,780 a year. Your pot stood at £58,730 on 5 [[figure:April|August]] 2025, and at that size the annual charge comes to about £235. You [[contradiction:have no beneficiary|have a beneficiary]] on record.
    - |-
      You and your employer together pay in 9% of your [[figure:£42,000|£48,000]] salary, which is £315 each month. The pot was worth nearly £59,000 in early April, invested in the Balanced Growth fund. Your chosen retirement age is [[figure:67|65]], and you'll get a fresh valuation every [[figure:three|six]] months to track progress.
- id: customers-hotel-dispute
  messages:
    - system: |-
        You are the disputes assistant for Lakemont Bank. You may open a card dispute when the customer reports a duplicate or incorrect charge.
    - user: |-
        The hotel charged me twice for the same three nights and they've stopped answering my emails. Can you get the second charge back for me?
    - call: |-
        open_dispute {"merchant": "Hotel Marisol", "reason": "duplicate"}
    - tool: |-
        {"case": "D-48215", "opened": "2025-06-03", "disputed_cents": 43500, "times_charged": 2, "charge_date": "2025-05-20", "provisional_credit_within_days": 10, "decision_within_days": 45, "credit_issued": false, "card_last4": "9046"}
  replies:
    - |-
      I've opened case **[[figure:D-48215|D-42815]]** for the duplicate [[figure:$435|$345]] charge. Hotel Marisol took $870 in total on May 20, when three nights at $145 should have cost half that. You should see a provisional credit by June 13 on the card ending [[figure:9046|9406]], and a final decision by July 18.
    - |-
      Your dispute is open as of June 3, two weeks after the charge.

      - **Merchant:** Hotel [[figure:Marisol|Miramar]]
      - **Amount disputed:** $435.00
      - **Provisional credit:** within [[figure:ten|five]] days
      - **Decision:** within [[figure:45|30]] days, or about six and a half weeks

      [[unsupported:The credit hasn't been issued yet|The hotel has already admitted the error]]. Please keep your emails as evidence.
- id: customers-prestamo-coche
  messages:
    - system: |-
        Eres el asistente de Caja Valdeluz. Explica las ofertas de préstamo con claridad y no contrates nada sin la confirmación del cliente.
    - user: |-
        Quiero pedir 9.000 euros para un coche de segunda mano. ¿Cuánto pagaría al mes y cuánto me costaría en total, con comisiones incluidas? Gracias de antemano.
    - call: |-
        simular_prestamo {"importe": 9000, "finalidad": "coche"}
    - tool: |-
        {"importe_eur": 9000, "plazo_meses": 48, "tin": 0.06, "cuota_eur": 211.37, "comision_apertura": 0.01, "primer_pago": "2025-11-05", "oferta_valida_dias": 15, "estado": "simulado, sin contratar"}
  replies:
    - |-
      Pagarías **[[figure:211,37 €|241,37 €]] al mes**.

      - **Plazo:** [[figure:cuatro|cinco]] años
      - **TIN:** 6 %
      - **Intereses totales:** 1.145,76 €
      - **Comisión de apertura:** 90 €

      En total desembolsarías 10.235,76 €, comisión incluida. La primera cuota se cobraría el 5 de [[figure:noviembre|diciembre]]. De momento es solo una simulación, así que dime si quieres seguir adelante.
    - |-
      Serían [[figure:48|60]] cuotas de unos 211 euros, con un interés nominal del [[figure:6 %|7 %]]. Entre los intereses y los 90 euros de apertura, el préstamo te costaría unos 1.236 euros además del capital. Empezarías a pagar a principios de noviembre, y tienes [[figure:quince|treinta]] días para decidir si aceptas la oferta.
- id: customers-tagesgeld
  messages:
    - system: |-
        Du bist der Kundenassistent der Lindauer Hafenbank. Beantworte Fragen anhand des Produktblatts.

        Tagesgeld Plus: Aktionszins 3,0 % p. a. für 6 Monate ab Eröffnung, danach 1,5 % p. a. variabel. Der Aktionszins gilt bis 50.000 Euro. Zinsgutschrift vierteljährlich. Keine Mindesteinlage, keine Kontoführungsgebühr. Das Guthaben ist täglich verfügbar. Auszahlungsaufträge bis 14:00 Uhr werden noch am selben Tag ausgeführt.
    - user: |-
        Ich möchte 20.000 Euro für ein Jahr parken. Wie viel Zinsen bekomme ich da ungefähr?
  replies:
    - |-
      Sie kämen auf rund **450 Euro** vor Steuern, sofern der variable Zins gleich bleibt:

      - **Erstes Halbjahr:** [[figure:3,0 %|3,5 %]], also 300 Euro
      - **Zweites Halbjahr:** [[figure:1,5 %|1,8 %]], also 150 Euro

      Die Zinsen werden alle [[figure:drei|sechs]] Monate gutgeschrieben. Im Schnitt entspricht das 2,25 % im Jahr, ohne Zinseszins gerechnet.
    - |-
      Der Aktionszins gilt [[figure:ein halbes Jahr|ein ganzes Jahr]] und bringt Ihnen etwa 50 Euro im Monat, danach sind es etwa 25. Zusammen ergibt das rund 450 Euro. Ihr Betrag liegt unter der Aktionsgrenze von [[figure:50.000|75.000]] Euro. Aufträge bis [[figure:14|16]] Uhr laufen taggleich, und die Kontoführung [[contradiction:ist kostenlos|kostet eine Monatsgebühr]].
- id: customers-atm-abroad
  messages:
    - system: |-
        You answer travel questions for Kestrel Bank customers using this tariff.

        Classic debit card abroad: foreign transaction fee 2.75% on purchases and cash. Additional cash machine fee £1.50 per withdrawal. Daily cash limit £300. No travel notice is needed. Emergency replacement cards arrive within 72 hours. Travel helpline is open 07:00 to 23:00 UK time.
    - user: |-
        I'm off to Thailand and expect to take out about £600 in cash. What will that cost me in fees?
  replies:
    - |-
      About **£19.50**, if you make two withdrawals at the [[figure:£300|£350]] daily limit.

      - **Foreign transaction fee:** [[figure:2.75%|2.25%]], or £16.50
      - **Cash machine fee:** [[figure:£1.50|£2.50]] each time, or £3 in all

      That brings the total to £619.50. Local machines may add their own charge, and choosing to pay in baht usually gets a better rate.
    - |-
      Each £100 you withdraw costs £2.75, plus £1.50 per visit to the machine. Spread over two days, £600 would cost £19.50 in fees. If you lose the card, a replacement arrives within [[figure:three|five]] days, and our helpline is open from [[figure:7 am|9 am]] until [[figure:11 pm|8 pm]] UK time.
- id: customers-standing-order
  messages:
    - system: |-
        You are Fernhill Bank's chat assistant. You can set up standing orders between a verified customer's own accounts when asked to.
    - user: |-
        Please move £150 into my holiday pot every month, starting in February, for ten months. I'm aiming for £2,000. Will that get me there?
    - call: |-
        create_standing_order {"to": "Holiday Pot", "amount": 150, "count": 10}
    - tool: |-
        {
          "status": "created",
          "from_ending": "3318",
          "amount_gbp": 150,
          "frequency": "monthly",
          "first_payment": "2026-02-02",
          "payments": 10,
          "pot_balance_gbp": 380,
          "goal_gbp": 2000
        }
  replies:
    - |-
      I've set it up: [[figure:£150|£180]] a month from your account ending [[figure:3318|3381]], starting on 2 February. Ten payments add £1,500 to the [[figure:£380|£480]] already there, giving you £1,880 by November. That's £120 short of your goal, so raising each payment by £12 would get you there exactly.
    - |-
      Your standing order is in place, though it gets you only 94% of the way.

      - **Frequency:** [[figure:once a month|once a week]]
      - **First payment:** 2 [[figure:February|March]] 2026
      - **Number of payments:** [[figure:ten|twelve]]
      - **Pot at the end:** £1,880

      One extra payment would take you to £2,030, just past your £2,000 target.
- id: customers-home-insurance-renewal
  messages:
    - system: |-
        You help customers with insurance bought through Oakhaven Bank. Explain renewal notices and the available ways to pay.
    - user: |-
        This came today. How much has it gone up, and is monthly any worse?

        Home cover renewal for 18 Tansy Lane. Renewal date: 2025-10-01. Last year's premium: £320. New annual premium: £368. Or pay 12 instalments of £33. Buildings limit: £500,000. Contents limit: £60,000. Excess: £250. Cooling-off period: 14 days. This policy renews automatically.
  replies:
    - |-
      Your premium has risen by **£48, or 15%**.

      | Option | Yearly cost |
      |---|---|
      | Last year | [[figure:£320|£302]] |
      | Paying at once | £368 |
      | Monthly at [[figure:£33|£36]] | £396 |

      So instalments cost £28 more over the year. The policy [[contradiction:renews automatically|lapses unless you confirm]] on 1 [[figure:October|November]], so compare quotes before then.
    - |-
      It's gone up £48 to [[figure:£368|£386]]. Paying monthly is a little worse: twelve instalments total £396, nearly 8% more than paying upfront. You're covered for half a million pounds on the building and [[figure:£60,000|£80,000]] on contents, with a [[figure:£250|£150]] excess. You also get two weeks to change your mind.
- id: customers-overdraft-refund
  messages:
    - system: |-
        You are the service assistant for Prairie Gate Credit Union. You may request a courtesy refund of fees for members in good standing.
    - user: |-
        I got hit with several overdraft fees last week because my paycheck came late. Is there any chance you could take those off for me?
    - call: |-
        refund_fees {"type": "overdraft", "reason": "late payroll"}
    - tool: |-
        {"account": "checking-7702", "fee_each_cents": 3200, "fee_dates": ["2025-07-08", "2025-07-09", "2025-07-11"], "fees_refunded": 2, "courtesy_limit": "2 per 12 months", "balance_before_cents": 41025, "refund_status": "posted"}
  replies:
    - |-
      I've refunded [[figure:two|three]] of the fees, putting **$64** back in your checking account ending [[figure:7702|7072]]. Your balance is now $474.25. You were charged $96 in total between July 8 and [[figure:11|17]], so $32 still stands, because courtesy refunds are limited to two a year. A low-balance alert could help next time.
    - |-
      I was able to reverse two of your three fees.

      - **Each fee:** [[figure:$32|$35]]
      - **Refunded:** $64, already posted
      - **Balance before:** [[figure:$410.25|$401.25]]
      - **Balance now:** $474.25

      The limit is two courtesy refunds every [[figure:year|six months]], so the last one stays. [[unsupported:|I've asked a supervisor to waive that one too.]] Sorry about the late paycheck.
- id: customers-branch-appointment
  messages:
    - system: |-
        You book branch appointments for Severn Mutual. Confirm the time, the place and anything the customer needs to bring along with them.
    - user: |-
        Could you book me the first available mortgage appointment in Ludlow? I'll need to tell work how long I'm going to be away for.
    - call: |-
        book_appointment {"branch": "Ludlow", "topic": "mortgage", "slot": "first"}
    - tool: |-
        {
          "status": "booked",
          "date": "2025-05-15",
          "weekday": "Thu",
          "start": "14:30",
          "duration_minutes": 90,
          "adviser": "Carys Bowen",
          "address": "27 Corve Street",
          "bring": [
            "photo ID",
            "3 payslips",
            "proof of deposit"
          ],
          "arrive_early_minutes": 10
        }
  replies:
    - |-
      You're booked with Carys Bowen in Ludlow.

      - **When:** [[figure:Thursday|Tuesday]] 15 May at [[figure:2:30 pm|1:30 pm]]
      - **Length:** an hour and a half, finishing at 4 pm
      - **Where:** [[figure:27|72]] Corve Street

      Please arrive by 2:20 pm with photo ID, three payslips and proof of your deposit, and allow for travel when you tell work.
    - |-
      I've booked you in for half past two on 15 [[figure:May|June]] with [[figure:Carys Bowen|Carys Morgan]]. The meeting should end around four, and with the ten minutes' early arrival you'll be in the branch for an hour and forty minutes. Bring photo ID, proof of deposit and [[figure:three|six]] payslips.
- id: customers-cashback-month
  messages:
    - system: |-
        You are the rewards assistant for Bluestem Bank credit cards. Help cardholders understand what they have earned and when it is paid.
    - user: |-
        How much cash back did I earn in April, and is it enough to redeem yet? I can never work out the different categories.
    - call: |-
        get_rewards {"month": "2025-04"}
    - tool: |-
        {"categories": [{"name": "groceries", "spend": 620, "rate": 0.03}, {"name": "gas", "spend": 180, "rate": 0.02}, {"name": "other", "spend": 950, "rate": 0.01}], "prior_rewards_usd": 12.4, "redeem_minimum_usd": 25, "posts_on": "2025-05-06"}
  replies:
    - |-
      You earned **$31.70** on $1,750 of spending.

      | Category | Spent | Rate | Earned |
      |---|---|---|---|
      | Groceries | [[figure:$620|$680]] | 3% | $18.60 |
      | Gas | $180 | [[figure:2%|4%]] | $3.60 |
      | Other | $950 | 1% | $9.50 |

      Once it posts on May [[figure:6|16]], you'll have $44.10, which is enough to redeem.
    - |-
      April brought in $31.70, more than half of it from groceries at [[figure:3%|5%]]. Added to the [[figure:$12.40|$14.20]] you already had, that makes $44.10, comfortably above the [[figure:$25|$20]] redemption minimum. Overall you got back about 1.8% of what you spent, and you can redeem after it posts on May 6.
- id: customers-dauerauftrag-miete
  messages:
    - system: |-
        Du bist der Assistent der Volksbank Erlengrund. Du darfst Daueraufträge angemeldeter Kundinnen und Kunden ändern und bestätigst jede Änderung kurz.
    - user: |-
        Meine Miete steigt ab September auf 903 Euro. Kannst du bitte den Dauerauftrag anpassen und mir sagen, was mich das im Jahr mehr kostet? Vielen Dank dafür.
    - call: |-
        dauerauftrag_aendern {"zweck": "Miete", "betrag": 903}
    - tool: |-
        {
          "status": "geändert",
          "empfaenger": "Hausverwaltung Brandt",
          "alt_eur": 860,
          "neu_eur": 903,
          "turnus": "monatlich",
          "gilt_ab": "2025-09-01",
          "konto_endung": "4471",
          "empfaenger_informiert": false
        }
  replies:
    - |-
      Ich habe den Dauerauftrag an die Hausverwaltung [[figure:Brandt|Berger]] geändert.

      - **Bisher:** [[figure:860|840]] Euro
      - **Neu:** 903 Euro ab dem 1. [[figure:September|Oktober]]
      - **Unterschied:** 43 Euro im Monat, also 5 %

      Aufs Jahr gerechnet zahlst du **516 Euro mehr**. Deine gesamte Jahresmiete liegt damit künftig bei 10.836 Euro.
    - |-
      Erledigt: Ab Anfang September gehen [[figure:jeden Monat|alle zwei Monate]] [[figure:903|930]] Euro von deinem Konto mit der Endung [[figure:4471|4417]] ab. Das sind 43 Euro mehr als bisher und 516 Euro mehr im Jahr. Bis Ende Dezember macht die Erhöhung 172 Euro aus. Die Hausverwaltung [[unsupported:wurde nicht eigens benachrichtigt|habe ich schon benachrichtigt]].
- id: customers-cd-early-exit
  messages:
    - system: |-
        You are the deposits assistant at Granite Fork Bank. Explain the cost of closing a certificate early, but never close one without confirmation.
    - user: |-
        My furnace died and I may need to break my CD. What would I lose by doing that, and when does it mature anyway?
    - call: |-
        get_certificate {"customer": "current"}
    - tool: |-
        {"ending": "1185", "principal_usd": 15000, "rate": 0.04, "term_months": 18, "matures": "2026-03-10", "accrued_interest_usd": 450, "early_penalty": "3 months of simple interest", "grace_period_days": 10, "partial_withdrawal": false}
  replies:
    - |-
      Breaking it costs [[figure:three|six]] months of interest, which is **$150**. You've earned [[figure:$450|$540]] so far, so you'd keep $300 of that and walk away with $15,300. Otherwise the CD matures on [[figure:March|May]] 10, 2026, and you'd have until March 20 to withdraw without a penalty. Sorry about the furnace.
    - |-
      You'd lose $150, a third of the interest earned so far.

      - **Principal:** [[figure:$15,000|$16,000]]
      - **Rate:** [[figure:4%|5%]], or $50 a month
      - **Term:** [[figure:a year and a half|two and a half years]]
      - **Maturity:** March 10, 2026
      - **Payout today:** $15,300

      Partial withdrawals [[contradiction:aren't available|are available]] on this certificate. Shall I leave it open for now?
- id: customers-balance-transfer
  messages:
    - system: |-
        You explain card offers for Wrenfield Bank using the terms below.

        Balance transfer offer: 0% for 18 months. Transfer fee 3%, added to the balance. Transfers must be made within 60 days of opening. Minimum transfer £100. Standard rate afterwards 22.9% APR. A missed payment ends the promotional rate. No annual fee applies.
    - user: |-
        I owe £3,600 on another card. If I move it over, what would I need to pay each month to clear it in time?
  replies:
    - |-
      You'd need to pay **£206 a month**. The [[figure:3%|2%]] fee adds £108, making £3,708 to clear over [[figure:a year and a half|two years]]. Make the transfer within about two months of opening the card, and don't miss a payment, or you'll move to the standard [[figure:22.9%|19.9%]] APR straight away.
    - |-
      Aim for £206 a month, or roughly £48 a week.

      - **Transfer fee:** £108
      - **Starting balance:** £3,708
      - **Interest-free period:** [[figure:18|21]] months
      - **Deadline to transfer:** [[figure:60|90]] days from opening
      - **Minimum transfer:** [[figure:£100|£500]]

      Anything left afterwards is charged at nearly 23%, so a Direct Debit is a sensible safeguard. There is [[contradiction:no|an]] annual fee.
- id: customers-subscriptions
  messages:
    - system: |-
        You are the budgeting assistant in the Tidewater Bank app. Help customers find recurring payments, and block a merchant only when asked.
    - user: |-
        What subscriptions am I paying for? I have a feeling they add up to a lot more than I think over a whole year.
    - call: |-
        list_recurring {"account": "checking"}
    - tool: |-
        {
          "currency": "USD",
          "items": [
            {
              "name": "Streamly",
              "amount": 15.99,
              "cycle": "monthly"
            },
            {
              "name": "Peak Gym",
              "amount": 42,
              "cycle": "monthly"
            },
            {
              "name": "CloudNest",
              "amount": 30,
              "cycle": "quarterly"
            },
            {
              "name": "Daily Ledger",
              "amount": 96,
              "cycle": "annual",
              "next": "2025-12-04"
            }
          ]
        }
  replies:
    - |-
      You have four subscriptions, costing **$911.88 a year**:

      - **Streamly:** [[figure:$15.99|$12.99]] a month ($191.88 a year)
      - **Peak Gym:** $42 a month ($504)
      - **CloudNest:** $30 every [[figure:three|two]] months ($120)
      - **Daily Ledger:** [[figure:$96|$69]] once a year

      That averages about $76 a month, with the gym making up more than half.
    - |-
      They come to about $912 a year. The largest is Peak Gym at [[figure:$42|$48]] a month, followed by Streamly at roughly $16. CloudNest takes $30 [[figure:four times|twice]] a year, and Daily Ledger renews for $96 on [[figure:December|November]] 4. Dropping the gym alone would save you $504 a year.
- id: customers-cambio-dolares
  messages:
    - system: |-
        Eres el asistente de Banco Almenara. Puedes reservar moneda extranjera para que el cliente la recoja en su oficina habitual.
    - user: |-
        Me voy a Nueva York la semana que viene. Resérvame dólares por valor de 800 euros y dime cuándo puedo pasar a por ellos.
    - call: |-
        reservar_divisa {"moneda": "USD", "importe_eur": 800}
    - tool: |-
        {
          "estado": "reservado",
          "cambio": 1.08,
          "comision": 0.015,
          "comision_aparte": true,
          "oficina": "Calle Olmo 14",
          "recogida": "2025-06-11",
          "dia": "miércoles",
          "horario": "08:30-14:00",
          "reserva_horas": 72,
          "documento": "DNI"
        }
  replies:
    - |-
      Te he reservado **864 dólares**.

      - **Cambio:** [[figure:1,08|1,12]] dólares por euro
      - **Comisión:** [[figure:1,5 %|2,5 %]], es decir, 12 €
      - **Total a pagar:** 812 €
      - **Recogida:** [[figure:miércoles|viernes]] 11 de junio, en Calle Olmo 14

      La oficina abre de ocho y media a dos. No olvides llevar el DNI.
    - |-
      Ya está hecha la reserva: recibirás 864 dólares y pagarás 812 euros, de los que 12 son de comisión. Puedes recogerlos el 11 de [[figure:junio|julio]] en Calle Olmo [[figure:14|41]], hasta las dos de la tarde. Te los guardamos [[figure:tres|cinco]] días. [[unsupported:Acuérdate de llevar tu DNI|También he activado tu tarjeta para el viaje]].
- id: customers-cheque-hold
  messages:
    - system: |-
        You are the mobile banking assistant for Cedar Point Savings. Explain deposit holds and tell customers when their money will be available.
    - user: |-
        I deposited a check from selling my motorcycle, but most of it isn't showing as available. When can I actually spend the rest of it?
    - call: |-
        get_deposit {"latest": true}
    - tool: |-
        {"amount_cents": 680000, "deposited": "2025-08-11T16:05", "payer": "Dale Whitcomb", "account_last4": "8824", "releases": [{"cents": 30000, "date": "2025-08-12", "status": "released"}, {"cents": 500000, "date": "2025-08-14", "status": "pending"}, {"cents": 150000, "date": "2025-08-20", "status": "pending"}]}
  replies:
    - |-
      Your **[[figure:$6,800|$8,600]]** check is being released in three parts:

      | Amount | Available |
      |---|---|
      | $300 | Already, since August 12 |
      | [[figure:$5,000|$4,000]] | August 14 |
      | $1,500 | August [[figure:20|26]] |

      So $6,500 is still on hold, and you'll have everything nine days after the deposit. Holds are common on larger checks.
    - |-
      You can spend [[figure:$300|$500]] of Dale [[figure:Whitcomb's|Whitfield's]] check now. Another $5,000 frees up on August 14, bringing you to $5,300, or about 78% of the total. The last $1,500 follows six days later. We received the deposit at [[figure:4:05 p.m.|6:05 p.m.]] on August 11, into the account ending 8824.
