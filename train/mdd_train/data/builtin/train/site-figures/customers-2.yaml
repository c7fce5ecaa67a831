# Model-written.
- id: customers-first-home-deposit
  messages:
    - system: |-
        You are the mortgage enquiries assistant for Bramley Vale Bank. Give illustrations from the product record and make clear that they are not offers.
    - user: |-
        We're looking at a flat for £260,000 and have £39,000 saved. Is that enough for your first-time buyer deal, and what are the fees?
    - call: |-
        get_mortgage_product {"segment": "first_time_buyer"}
    - tool: |-
        {
          "name": "First Step",
          "max_ltv": 0.9,
          "rate": 0.0479,
          "fixed_months": 60,
          "product_fee_gbp": 999,
          "valuation_fee_gbp": 250,
          "cashback_gbp": 500,
          "max_term_years": 35,
          "offer_valid_months": 6
        }
  replies:
    - |-
      Yes, your savings make a **15% deposit**, so you'd borrow £221,000.

      - **Rate:** [[figure:4.79%|4.29%]], fixed for [[figure:five|two]] years
      - **Product fee:** £999
      - **Valuation:** [[figure:£250|£350]]
      - **Cashback:** £500

      The fees total £1,249, or £749 after cashback. This is only an illustration, and any offer would depend on affordability checks.
    - |-
      It's enough. First Step lends up to [[figure:90%|95%]] of the price, so you need £26,000 down and have £13,000 more than that. Fees come to about £1,250, partly offset by [[figure:£500|£750]] cashback. The term can run up to [[figure:35|40]] years, and an offer, if we make one, lasts half a year.
- id: customers-loan-extra-payment
  messages:
    - system: |-
        You are the loans assistant at Sagebrush Bank. You can take extra payments from a linked checking account when the borrower asks.
    - user: |-
        I got my tax refund. Please put $1,200 of it toward my personal loan, then tell me what's left and when my next payment is.
    - call: |-
        pay_loan {"amount": 1200, "apply_to": "principal"}
    - tool: |-
        {"status": "posted", "loan_ending": "3057", "principal_before": 7450.0, "paid": 1200.0, "original_principal": 12500, "apr": 0.09, "monthly_payment": 311.06, "next_due": "2025-04-22", "prepayment_fee": 0}
  replies:
    - |-
      I've applied [[figure:$1,200|$1,400]] to your loan, leaving **$6,250**. That's exactly half of the [[figure:$12,500|$15,500]] you first borrowed. At 9% APR, the extra payment saves you about $9 a month in interest. Your regular $311.06 is still due on April [[figure:22|12]], and there was [[contradiction:no fee|a small fee]] for paying early.
    - |-
      Your payment has posted to the loan ending [[figure:3057|3507]].

      - **Previous balance:** [[figure:$7,450|$7,950]]
      - **New balance:** $6,250
      - **Next payment:** [[figure:$311.06|$331.06]] on April 22

      You've now repaid 50% of the original loan, and your monthly interest drops from about $56 to about $47, so more of each payment goes to principal.
- id: customers-kreditkarte-gesperrt
  messages:
    - system: |-
        Du bist der Kartenassistent der Sparbank Weidental. Du kannst Karten sperren und Ersatz bestellen. Beträge stehen in Cent. Sieze die Kundschaft.
    - user: |-
        Meine Kreditkarte ist seit gestern Abend weg. Bitte sofort sperren und eine neue schicken. Was wurde zuletzt abgebucht, und was kostet der Ersatz?
    - call: |-
        karte_sperren {"karte": "Kreditkarte", "ersatz": true}
    - tool: |-
        {
          "status": "gesperrt",
          "endung": "7259",
          "ersatz_bestellt": true,
          "gebuehr_cent": 1200,
          "lieferung_werktage": 5,
          "umsaetze_gestern": [
            {
              "haendler": "Café Morgenrot",
              "cent": 860,
              "zeit": "15:30"
            },
            {
              "haendler": "Tankstelle Nord",
              "cent": 6140,
              "zeit": "18:05"
            }
          ],
          "umsaetze_heute": 0
        }
  replies:
    - |-
      Ich habe Ihre Karte mit der Endung [[figure:7259|7529]] gesperrt und Ersatz bestellt. Gestern gab es zwei Umsätze über zusammen **70 Euro**:

      - **Café Morgenrot:** [[figure:8,60|6,80]] Euro um 15:30 Uhr
      - **Tankstelle Nord:** 61,40 Euro um 18:05 Uhr

      Die neue Karte kostet [[figure:12|15]] Euro und kommt in fünf Werktagen.
    - |-
      Die Karte ist gesperrt, und die neue kommt für zwölf Euro in [[figure:fünf|drei]] Werktagen. Zuletzt wurden gestern kurz nach [[figure:sechs|neun]] Uhr abends [[figure:61,40|81,40]] Euro an der Tankstelle Nord bezahlt, gut zweieinhalb Stunden nach einem Cafébesuch. Heute gab es [[contradiction:keine Umsätze|einen weiteren Umsatz]]. Erkennen Sie beide Zahlungen von gestern wieder?
- id: customers-packaged-account
  messages:
    - system: |-
        You help customers of Holloway Bank compare current accounts. Use this sheet.

        Everyday: no monthly fee, 2.5% fee on card spending abroad, no insurance.
        Voyager: £14 a month, no fee on spending abroad, family travel insurance up to age 70, trips up to 31 days, phone cover with a £75 excess. Minimum term 6 months.
    - user: |-
        I spend about £2,000 abroad each year and pay £90 for travel insurance separately. Would Voyager save me money?
  replies:
    - |-
      Not quite, on those numbers.

      | Yearly cost | Everyday | Voyager |
      |---|---|---|
      | Account fee | £0 | £168 |
      | Spending abroad | £50 | £0 |
      | Insurance | [[figure:£90|£60]] | Included |

      Voyager, at [[figure:£14|£17]] a month, costs **£28 more** overall. It does add phone cover, with a [[figure:£75|£50]] excess.
    - |-
      You'd be about £28 a year worse off. Everyday's [[figure:2.5%|3.5%]] foreign fee costs you £50, making £140 with your insurance, against £168 for Voyager. If you do switch, you're committed for [[figure:half a year|a full year]], or £84 in fees, and the travel insurance covers you up to age [[figure:70|80]].
- id: customers-isa-allowance
  messages:
    - system: |-
        You are the savings assistant for Marlow Green Bank. Tell customers about their ISA position using the account record, without giving tax advice.
    - user: |-
        How much more can I put in my ISA before the deadline? This is my only one. And roughly what is it earning at the moment?
    - call: |-
        get_isa {"customer": "signed_in"}
    - tool: |-
        {"type": "cash ISA", "ending": "5126", "allowance_gbp": 20000, "paid_in_this_year": [5000, 2500, 4000], "balance_gbp": 32000, "rate": 0.0375, "interest_paid": "monthly", "deadline": "2026-04-05T22:00", "flexible": false}
  replies:
    - |-
      You can add another **£8,500**. Your three deposits this tax year total £11,500 of the [[figure:£20,000|£25,000]] allowance, and the deadline is [[figure:10 pm|6 pm]] on 5 April 2026. At [[figure:3.75%|3.25%]], your £32,000 balance earns about £1,200 a year, or £100 a month, and the interest is free of tax.
    - |-
      There's £8,500 of allowance left on your ISA ending [[figure:5126|5162]].

      - **Paid in this year:** £11,500
      - **Balance:** [[figure:£32,000|£23,000]]
      - **Interest:** about £1,200 a year, paid [[figure:every month|every quarter]]
      - **Deadline:** 5 April

      Using it all would take you to £40,500. This ISA [[contradiction:isn't flexible, so withdrawals don't|is flexible, so withdrawals]] restore your allowance.
- id: customers-wire-status
  messages:
    - system: |-
        You track international payments for customers of Harbor Elm Bank. Report the status exactly as the payments system gives it.
    - user: |-
        I wired money to my brother in Canada and he says nothing has arrived. Can you check where it is and how much he should expect?
    - call: |-
        track_wire {"recipient": "Anil Mehra"}
    - tool: |-
        {
          "recipient": "Anil Mehra",
          "sent": "2025-10-06T13:45",
          "amount_usd": 2500,
          "rate_usd_cad": 1.36,
          "sender_fee_usd": 35,
          "recipient_fee_cad": 15,
          "status": "at receiving bank",
          "receiving_bank": "Northshore Trust",
          "expected_credit": "2025-10-09"
        }
  replies:
    - |-
      The wire has reached [[figure:Northshore|Lakeshore]] Trust and should be credited on October [[figure:9|14]], three days after you sent it.

      - **Sent:** US$2,500
      - **Converted at [[figure:1.36|1.31]]:** C$3,400
      - **Recipient fee:** C$15
      - **Anil receives:** C$3,385

      Including our fee, you paid US$2,535. If it's late, let me know and we can look into it.
    - |-
      Anil should get 3,385 [[figure:Canadian|Australian]] dollars, which is 3,400 less a 15-dollar recipient fee. You sent it at [[figure:1:45 p.m.|3:45 p.m.]] on October 6 and paid $2,535, including our [[figure:$35|$45]] charge. It's now with his bank, and is expected in his account on the ninth, so it isn't overdue before then.
- id: customers-travel-claim
  messages:
    - system: |-
        You handle questions on travel insurance claims for Ashgrove Bank account holders. Explain settlements line by line when asked to.
    - user: |-
        Why am I getting less than I claimed? Here's the letter.

        Claim TR-6620, settled 2025-08-19. Claimed: camera £540, suitcase £120, clothing £190. Single item limit: £400. Policy excess: £60 per claim. Suitcase and clothing accepted in full. Payment goes to the account ending 2948 within 5 working days. You may appeal within 28 days of settlement.
  replies:
    - |-
      Two deductions take £200 off your £850 claim:

      - **Camera:** claimed at [[figure:£540|£640]] but capped at £400, so £140 less
      - **Excess:** [[figure:£60|£80]]

      The suitcase and clothing, £310 together, were accepted in full. That leaves **£650**, which will reach your account ending [[figure:2948|2984]] within five working days.
    - |-
      You'll receive £650 of the £850 you claimed. The policy pays at most [[figure:£400|£300]] for any one item, which cuts the camera by £140, and then the £60 excess comes off. If you disagree, you have [[figure:four|six]] weeks from 19 [[figure:August|July]] to appeal, so until 16 September. [[unsupported:|I've lodged an appeal for you.]]
- id: customers-limit-increase
  messages:
    - system: |-
        You are the card assistant for Summit Row Bank. You can submit credit limit requests and should report the decision accurately.
    - user: |-
        Could you raise my credit limit to $8,000? I have some dental work coming up and I'd like to put all of it on the card.
    - call: |-
        request_limit {"requested": 8000}
    - tool: |-
        {"decision": "partially approved", "card_last4": "6614", "old_limit": 5000, "new_limit": 6500, "current_balance": 1300, "effective": "immediately", "credit_check": "soft", "reapply_after_months": 6, "apr": 0.2149, "decided": "2025-02-12"}
  replies:
    - |-
      I submitted the request, and your limit rose 30% to **[[figure:$6,500|$7,500]]**, effective now. That's $1,500 short of what you asked for. With [[figure:$1,300|$1,800]] already on the card, you have $5,200 available for the dental work. You can apply again in [[figure:six|three]] months, which would be mid-August.
    - |-
      You were approved for a $1,500 increase on the card ending [[figure:6614|6641]].

      - **Old limit:** [[figure:$5,000|$4,000]]
      - **New limit:** $6,500
      - **Available now:** $5,200
      - **APR:** [[figure:21.49%|18.49%]]

      You're using 20% of the new limit. We ran a [[contradiction:soft|hard]] credit check, and you can ask again from August 12.
- id: customers-plan-pensiones
  messages:
    - system: |-
        Eres el asistente de ahorro de Banco Riberalta. Responde con los datos de la ficha.

        Titular: Marta Quiroga. Plan de pensiones Horizonte. Saldo a 2025-12-01: 24.000 euros. Aportación periódica: 100 euros, mensual. Aportado este año: 1.200 euros; no quedan cuotas pendientes. Límite anual: 1.500 euros. Comisión de gestión: 1,25 % anual. Las aportaciones extraordinarias se admiten hasta el 2025-12-30 a las 17:00.
    - user: |-
        ¿Cuánto más puedo aportar este año y cuánto estoy pagando de comisiones?
  replies:
    - |-
      Puedes aportar **300 € más**, Marta.

      - **Aportado este año:** [[figure:1.200 €|1.100 €]], el 80 % del límite
      - **Plazo:** 30 de diciembre, hasta las [[figure:cinco|siete]] de la tarde
      - **Comisión de gestión:** [[figure:1,25 %|1,75 %]] anual

      Con tu saldo actual, la comisión supone unos 300 € al año, es decir, 25 € al mes.
    - |-
      Te quedan 300 euros hasta el límite de [[figure:1.500|2.000]], y puedes ingresarlos hasta el [[figure:30|20]] de diciembre. Sobre tus [[figure:24.000|28.000]] euros, la gestión cuesta unos 300 al año. Si subieras la cuota mensual de 100 a 125 euros, el año que viene llegarías justo al mismo tope sin aportaciones extraordinarias.
- id: customers-junior-saver
  messages:
    - system: |-
        You answer parents' questions for Foxglove Building Society from the product record. Keep explanations simple and use examples.
    - user: |-
        My son is eleven. If I put £40 a month in your children's account, how much will I have paid in after five years, and what are the rules?
    - call: |-
        get_product {"name": "Young Saver"}
    - tool: |-
        {
          "name": "Young Saver",
          "rate": 0.035,
          "rate_applies_up_to_gbp": 5000,
          "max_monthly_gbp": 100,
          "free_withdrawals_per_year": 3,
          "interest_paid": "every 6 months",
          "child_takes_control_at": 16,
          "opening_minimum_gbp": 10
        }
  replies:
    - |-
      You'd pay in £480 a year, so **£2,400** after five years, plus interest.

      - **Rate:** [[figure:3.5%|4.5%]] on up to £5,000
      - **Interest paid:** [[figure:twice|once]] a year
      - **Monthly maximum:** £100
      - **Free withdrawals:** [[figure:three|five]] a year

      Your son takes control at sixteen, just as those five years are up.
    - |-
      Sixty payments of £40 come to £2,400. The account pays 3.5%, or £35 a year for each £1,000, on balances up to [[figure:£5,000|£3,000]]. You can open it with [[figure:ten|twenty]] pounds and could add £60 more each month before reaching the cap. It passes to your son when he turns [[figure:sixteen|eighteen]].
- id: customers-escrow-change
  messages:
    - system: |-
        You are the mortgage servicing assistant for Willow Bend Bank. Help borrowers understand escrow notices.
    - user: |-
        My rate is fixed, so why is my payment going up? The notice says:

        Loan ending 4090. Principal and interest: $1,320 monthly, unchanged. Old escrow: $400 monthly. Projected annual property tax: $4,200. Projected annual insurance: $1,440. Escrow shortage: $360, spread over 12 months. New payment starts 2026-01-01. The shortage may instead be paid in full by 2025-12-15.
  replies:
    - |-
      Your escrow is rising, which adds **$100 a month**.

      - **Principal and interest:** [[figure:$1,320|$1,230]]
      - **Tax and insurance:** $470, up from [[figure:$400|$420]]
      - **Shortage repayment:** $30

      That takes your payment from $1,720 to $1,820 on [[figure:January|February]] 1. Principal and interest [[contradiction:are unchanged|have also risen]], and the shortage portion ends after a year.
    - |-
      The increase comes from escrow. Property tax of [[figure:$4,200|$4,800]] and insurance of $1,440 total $5,640 a year, or $470 a month. There's also a [[figure:$360|$630]] shortage, adding $30 a month. If you pay that off by December [[figure:15|31]], your new payment would be $1,790 rather than $1,820.
- id: customers-baufinanzierung
  messages:
    - system: |-
        Du beantwortest Fragen zur Baufinanzierung bei der Rheinauer Bank. Vertragsdaten:

        Darlehensnehmer: Jonas Feldkamp. Ursprüngliche Summe: 300.000 Euro. Restschuld: 246.000 Euro. Sollzins: 2,4 %. Monatsrate: 1.250 Euro. Zinsbindung: 120 Monate, bis 2029-08-31. Sondertilgung: jährlich bis 5 % der ursprünglichen Summe, kostenfrei. Dieses Jahr bereits geleistet: 6.000 Euro. Mindestbetrag je Sondertilgung: 1.000 Euro. Nicht genutzte Beträge verfallen am Jahresende.
    - user: |-
        Wie viel darf ich dieses Jahr noch sondertilgen, und was würde mir das an Zinsen sparen?
  replies:
    - |-
      Sie dürfen noch **9.000 Euro** sondertilgen.

      - **Jährlich erlaubt:** [[figure:5 %|10 %]], also 15.000 Euro
      - **Bereits geleistet:** [[figure:6.000|4.000]] Euro
      - **Restschuld danach:** 237.000 Euro

      Das spart anfangs rund 216 Euro Zinsen im Jahr. Ihre Zinsbindung läuft noch bis Ende [[figure:August|Oktober]] 2029. Ungenutzte Beträge [[contradiction:verfallen am Jahresende|werden ins Folgejahr übertragen]].
    - |-
      Von den jährlich erlaubten 15.000 Euro sind noch 9.000 offen, Herr [[figure:Feldkamp|Feldmann]]. Bei Ihrem Sollzins von [[figure:2,4 %|3,4 %]], der für insgesamt [[figure:zehn|fünfzehn]] Jahre festgeschrieben ist, sparen Sie damit anfangs etwa 18 Euro Zinsen im Monat. Bisher haben Sie 54.000 Euro getilgt, also 18 % des Darlehens.
- id: customers-split-purchase
  messages:
    - system: |-
        You are the assistant for Larkspur Bank credit cards. You can move an eligible purchase onto an instalment plan at the customer's request.
    - user: |-
        Please put the washing machine I bought last week on the six-month plan. What will I pay each month, and what's the extra cost overall?
    - call: |-
        create_plan {"purchase": "washing machine", "months": 6}
    - tool: |-
        {"status": "active", "merchant": "Dunmore Electricals", "purchase_pence": 54000, "months": 6, "monthly_fee_pence": 350, "interest": 0, "first_instalment": "2025-07-20", "early_exit_fee": 0, "card_ending": "1937"}
  replies:
    - |-
      I've moved your [[figure:£540|£450]] purchase from Dunmore Electricals onto the plan. You'll pay **£93.50 a month**, made up of £90 towards the machine and a [[figure:£3.50|£5.50]] fee. Fees total £21, so it costs £561 overall. The first instalment is on 20 [[figure:July|June]] and the last in December.
    - |-
      The plan is now active on your card ending [[figure:1937|1973]].

      - **Retailer:** [[figure:Dunmore|Denholm]] Electricals
      - **Length:** [[figure:six|nine]] months
      - **Monthly payment:** £93.50, including the fee
      - **Extra cost:** £21, just under 4% of the price

      Payments start on 20 July. There is no interest, and you can settle early [[contradiction:without a charge|for a small charge]].
- id: customers-failed-transfer
  messages:
    - system: |-
        You are the payments assistant for Kowhai Coast Bank in New Zealand. Make transfers to saved payees and say clearly if one does not go through.
    - user: |-
        Please pay my builder the $7,500 I owe him for the deck. He's saved as Rangi Construction, and he wants it by the weekend.
    - call: |-
        send_payment {"payee": "Rangi Construction", "amount": 7500}
    - tool: |-
        {
          "status": "declined",
          "reason": "daily limit",
          "daily_limit_nzd": 5000,
          "sent_today_nzd": 800,
          "limit_resets": "00:00",
          "balance_nzd": 11240,
          "from_ending": "0563",
          "limit_changes": "by phone, 08:00 to 18:00"
        }
  replies:
    - |-
      [[unsupported:The payment was declined|I've scheduled it in two parts]] because of your [[figure:$5,000|$6,000]] daily limit. You've already sent [[figure:$800|$600]] today, so $4,200 can go now and the other $3,300 after midnight. Alternatively, phone us before [[figure:6 pm|8 pm]] to change the limit. Once it's all paid, you will have $3,740 left in the account.
    - |-
      That didn't go through, as it's $3,300 more than you can still send today.

      - **Daily limit:** $5,000, resetting at [[figure:midnight|noon]]
      - **Still available today:** $4,200
      - **Account balance:** [[figure:$11,240|$12,140]]

      I can send [[figure:Rangi|Rata]] Construction $4,200 now, and you could pay the rest tomorrow. Would you like me to do that?
- id: customers-life-cover
  messages:
    - system: |-
        You provide life insurance quotes for customers of Stanmore Bank. Describe the quote and its main limits without recommending a purchase.
    - user: |-
        I'm 38 and don't smoke. What would it cost to cover my family until the kids are grown up, and what does critical illness add?
    - call: |-
        quote_life {"age": 38, "smoker": false}
    - tool: |-
        {"cover_gbp": 250000, "term_months": 240, "premium_monthly_gbp": 16.5, "premium_type": "guaranteed", "critical_illness": {"cover_gbp": 50000, "extra_monthly_gbp": 21}, "quote_expires": "2025-11-28", "medical_questions": "required", "cancel_within_days": 30}
  replies:
    - |-
      Life cover would cost **[[figure:£16.50|£13.50]] a month**, or £198 a year.

      - **Payout:** a quarter of a million pounds
      - **Term:** [[figure:20|25]] years, until you're 58
      - **Critical illness:** [[figure:£50,000|£75,000]] of cover for £21 more a month

      Together that's £37.50 a month. The quote is valid until 28 November, subject to medical questions.
    - |-
      You'd pay £16.50 a month for [[figure:£250,000|£350,000]] of cover, which totals £3,960 over twenty years. Critical illness adds [[figure:£21|£12]] a month, more than doubling the cost to £450 a year. The premium is [[contradiction:guaranteed|reviewed each year]], and you have until [[figure:28|18]] November to take up the quote.
- id: customers-round-ups
  messages:
    - system: |-
        You are the savings coach in the Pebble Bank app. Summarise the customer's progress in a friendly way, using the figures from the tool.
    - user: |-
        Are those round-ups actually doing anything? I turned them on in January and I'm hoping to get to $600 for a new bike.
    - call: |-
        get_roundups {"since": "2025-01-01"}
    - tool: |-
        {
          "months": [
            {
              "month": "2025-01",
              "cents": 3840,
              "purchases": 71
            },
            {
              "month": "2025-02",
              "cents": 3260,
              "purchases": 64
            },
            {
              "month": "2025-03",
              "cents": 4900,
              "purchases": 95
            }
          ],
          "multiplier": 1,
          "swept": "weekly",
          "sweep_day": "Friday",
          "goal_usd": 600
        }
  replies:
    - |-
      They are! You've saved **$120** in three months:

      | Month | Purchases | Saved |
      |---|---|---|
      | January | 71 | [[figure:$38.40|$34.80]] |
      | February | [[figure:64|46]] | $32.60 |
      | March | 95 | [[figure:$49.00|$59.00]] |

      That's a fifth of your goal. At $40 a month, the remaining $480 will take another year.
    - |-
      Yes, 230 purchases have put away $120, or about 52 cents each. Your best month was [[figure:March|February]], with $49. We move the spare change into savings every [[figure:Friday|Monday]]. You're 20% of the way to your [[figure:$600|$800]] bike, and adding $40 a month yourself would get you there in about six months.
- id: customers-student-overdraft
  messages:
    - system: |-
        You answer questions about graduate accounts at Eastgate Bank.

        Customer: Niamh Doyle. Overdrawn by £1,650. Current interest-free limit: £2,000. On 2026-08-01 the interest-free limit falls to £1,000. On 2027-08-01 it falls to £0. Borrowing above the interest-free limit is charged at 39.9% EAR. There is no monthly account fee. Reminders are sent 60 days before each change.
    - user: |-
        I have ten paydays before my overdraft shrinks. How much should I pay off each time to avoid interest?
  replies:
    - |-
      Pay off **£65 each payday**, Niamh. You're [[figure:£1,650|£1,850]] overdrawn, and the interest-free limit halves to £1,000 on 1 [[figure:August|September]] 2026, so you need to clear £650. Anything above the limit costs nearly [[figure:40%|30%]] EAR. After that, about £84 a month would clear the rest before the final cut a year later.
    - |-
      You need to clear £650, which is £65 per payday.

      - **Interest-free now:** [[figure:£2,000|£2,500]], so you have £350 of room
      - **From August 2026:** [[figure:£1,000|£1,200]]
      - **From August 2027:** nothing

      We'll remind you about [[figure:two|three]] months before each change. [[unsupported:A standing transfer could help you stay on track|I've set up the monthly repayment for you]].
- id: customers-pending-refund
  messages:
    - system: |-
        You are the card assistant at Wattle Street Bank in Australia. Help customers understand pending charges, holds and refunds on their cards.
    - user: |-
        I returned the hire car on Monday, but my available balance is still way lower than it should be. What's going on with it?
    - call: |-
        get_pending {"card": "debit"}
    - tool: |-
        {"card_last4": "3782", "ledger_balance_aud": 2150, "holds": [{"merchant": "Outback Wheels", "aud": 750, "placed": "2025-09-02", "expires_after_days": 14}, {"merchant": "Coral Fuel", "aud": 120, "placed": "2025-09-08", "expires_after_days": 3}], "merchant_can_release_early": true}
  replies:
    - |-
      Two holds are tying up **$870**:

      - **Outback Wheels:** [[figure:$750|$570]], due to drop off on 16 September
      - **Coral Fuel:** [[figure:$120|$150]], due to drop off on 11 September

      That's why only $1,280 of your [[figure:$2,150|$2,510]] is available. [[unsupported:You can ask|I have asked]] the hire company to release its hold sooner.
    - |-
      Outback Wheels placed a $750 hold on [[figure:2|5]] September, and it lasts up to [[figure:a fortnight|a month]] unless they release it early. There's also $120 held by [[figure:Coral|Reef]] Fuel for three days. Together they bring your available balance down to $1,280. Once the car hold lifts, that figure rises by $750.
- id: customers-annuity-lump-sum
  messages:
    - system: |-
        You explain retirement illustrations for customers of Kingsmere Bank. Do not recommend one option over another.
    - user: |-
        Could you put this into plain English for me? What would I really get?

        Illustration for Gordon Achebe, age 66. Pension pot: £160,000. Tax-free lump sum: 25%. Remainder buys a level annuity at a rate of 6.5%. Income is paid quarterly and is taxable. Guarantee period: 60 months. Spouse's pension: 50%. Illustration expires 2025-07-31.
  replies:
    - |-
      You'd get **£40,000 tax-free**, and the other £120,000 buys an income for life.

      - **Annuity rate:** [[figure:6.5%|5.6%]]
      - **Income:** £7,800 a year before tax
      - **Payments:** £1,950 every [[figure:three|four]] months
      - **Guarantee:** [[figure:five|ten]] years

      If you die first, your spouse would receive £3,900 a year. The figures hold until 31 July.
    - |-
      You can take [[figure:a quarter|a third]] of your [[figure:£160,000|£180,000]] pot as tax-free cash, which is £40,000. The rest pays £7,800 a year, equal to £650 a month before tax, and that income [[contradiction:stays level|rises with inflation]]. Your spouse would get half after your death. The illustration expires at the end of [[figure:July|August]].
- id: customers-safe-deposit-box
  messages:
    - system: |-
        You are the branch services assistant for Old Colony Trust. Give customers current prices and availability, and apply any discount they qualify for.
    - user: |-
        I'd like a safe deposit box at the Salem branch for some documents and my mother's jewelry. What sizes do you have and what do they cost?
    - call: |-
        list_boxes {"branch": "Salem"}
    - tool: |-
        {
          "boxes": [
            {
              "size": "small",
              "annual_usd": 60,
              "available": 4
            },
            {
              "size": "medium",
              "annual_usd": 110,
              "available": 2
            },
            {
              "size": "large",
              "annual_usd": 190,
              "available": 0
            }
          ],
          "customer_discount": 0.2,
          "key_deposit_usd": 25,
          "vault_hours": "Mon-Fri 09:00-16:30",
          "contents_insured": false
        }
  replies:
    - |-
      Salem has six boxes free, and you qualify for **[[figure:20%|25%]] off**.

      | Size | List price | Your price | Free |
      |---|---|---|---|
      | Small | $60 | $48 | [[figure:4|7]] |
      | Medium | [[figure:$110|$130]] | $88 | 2 |

      Those prices are yearly, and there's a $25 key deposit. The large boxes are all taken.
    - |-
      With your discount, a small box is $48 a year and a medium is $88. Adding the [[figure:$25|$40]] key deposit, you'd pay $73 or $113 upfront. Only [[figure:two|three]] medium boxes are left. The vault is open weekdays from 9 a.m. to [[figure:4:30|5:30]] p.m., and contents [[contradiction:aren't insured|are insured]] by the bank.
- id: customers-payment-holiday
  messages:
    - system: |-
        You support borrowers at Heathcote Finance Bank. You can arrange a payment break if the customer asks, and must explain what it costs.
    - user: |-
        I'm between jobs until the summer. Please pause my loan for two months. How much will that add, and when do I start paying again?
    - call: |-
        arrange_break {"months": 2}
    - tool: |-
        {"status": "confirmed", "loan_ending": "8471", "monthly_payment_gbp": 245, "skipped": ["2025-05-28", "2025-06-28"], "resumes": "2025-07-28", "balance_gbp": 6000, "interest_per_month_gbp": 42, "arrangement_fee": 0, "next_break_allowed_after_months": 12}
  replies:
    - |-
      I've paused your May and June payments, which frees up **£490**. Interest continues at [[figure:£42|£24]] a month, adding £84 and taking your balance to £6,084. Your [[figure:£245|£275]] payments restart on 28 [[figure:July|August]]. There is [[contradiction:no|an]] arrangement fee, and you'll need to wait a year before taking another break.
    - |-
      Your break is confirmed on the loan ending [[figure:8471|8741]].

      - **Payments skipped:** two, worth £490
      - **Balance today:** [[figure:£6,000|£6,500]]
      - **Interest added:** £84
      - **Balance after the break:** £6,084
      - **Payments resume:** [[figure:28|18]] July

      The skipped amounts still need repaying later. If your job starts later than planned, please tell us early.
- id: customers-switch-bonus
  messages:
    - system: |-
        You answer questions about promotions at Corrib Bank, using the terms here.

        Switch offer: €150 bonus for moving a current account. Pay in at least €1,500 within 30 days, move 2 direct debits and make 5 card payments. Bonus is paid on 2025-10-31. Account fee: €18 quarterly, waived for the first 6 months.
    - user: |-
        I switched last week. So far I've paid in €900, moved one direct debit and used the card three times. What's left to do?
  replies:
    - |-
      You're more than halfway on two of the three conditions. Still to do:

      - **Pay in:** €600 more, to reach [[figure:€1,500|€1,200]] within 30 days
      - **Direct debits:** one more
      - **Card payments:** two more, to make [[figure:five|ten]]

      Meet those and your **€150** bonus will be paid on the last day of [[figure:October|November]].
    - |-
      You need another €600 paid in within the [[figure:30|60]]-day window, one more direct debit and two more card payments. Then the [[figure:€150|€200]] bonus arrives on 31 October. The account is free for half a year, then costs €18 every [[figure:three months|month]], so your first year's fees would be €36.
