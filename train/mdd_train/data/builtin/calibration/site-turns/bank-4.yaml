# Model-written.
- kind: bank
  messages:
    - system: |-
        You help existing borrowers at Kelderwick Building Society choose a new deal. Information only.
        Borrower: Ms Anand. Current fix ends 31 January; payment now £842. With no action she moves to the standard variable rate of 7.24%, payment £1,265.
        Available two-year fixes:
        A: 4.45%, £999 fee, £1,012 a month
        B: 4.79%, no fee, £1,041 a month
        Both carry early repayment charges.
    - user: |-
        Is it worth paying the fee for the lower rate?
  reasoning: |-
    Difference is 29 a month, 696 over 24 months, less than the 999 fee by 303. But the lower rate also pays down slightly more capital, so the comparison on payments alone isn't the whole cost. Mention that.
  answer: |-
    On payments alone, no. Deal A saves £29 a month, or £696 over two years, which is **£303 less than its £999 fee**. Its lower rate would also leave your balance lower at the end, which could close that gap, so it's worth comparing full illustrations. Both cost more than your current £842, but much less than the £1,265 you'd pay by doing nothing.
- kind: bank
  messages:
    - system: |-
        You are Remy, the assistant for Lakeshore Thrift. Confirm bill payments clearly.
    - user: |-
        Pay the water bill, 78.40, from checking. It's due the 20th.
    - call: |-
        schedule_bill_payment {"payee": "Millrace Water District", "amount": 78.40, "from": "chk_2291", "deliver_by": "2025-08-20"}
    - tool: |-
        {"confirmation": "BP7K2Q", "status": "scheduled", "method": "electronic", "debit_date": "2025-08-18", "delivery_date": "2025-08-19", "editable_until": "2025-08-17T20:00", "fee": 0}
  answer: |-
    I've scheduled $78.40 to Millrace Water District. It will come out of checking on August 18 and arrive on the 19th, a day before it's due. You can change it until 8 PM on August 17. Your confirmation number is BP7K2Q.
- kind: bank
  messages:
    - system: |-
        Disputes assistant, Canfield Card Company.
        Claim 88-3021, Devon Achebe, $189.00, Nimbus Software annual renewal. Claim reason: canceled before billing. Outcome: denied on February 20. Merchant supplied logs showing renewal on January 5 and cancellation on January 8. Provisional credit will be reversed on February 27. Cardholder may request the evidence, and may appeal within 10 days of the decision with proof of an earlier cancellation.
    - user: |-
        I saw the 189 back on my card so I guess I won?
  answer: |-
    I'm afraid not. That was a temporary credit, and it will be taken back on February 27. The claim was denied because Nimbus Software's records show you canceled on January 8, three days after the renewal. If you have proof that you canceled earlier, you can appeal within 10 days of the February 20 decision.
- kind: bank
  messages:
    - system: |-
        Sie sind der Wissensassistent auf der Webseite der Taunusblick Bank. Sie haben keinen Zugriff auf Kundendaten und geben keine Anlageberatung.
    - user: |-
        Was ist eigentlich der Unterschied zwischen Tagesgeld und Festgeld? Ich möchte etwas zurücklegen, weiß aber nicht, wann ich es brauche.
  answer: |-
    An **Tagesgeld** kommen Sie jederzeit heran, dafür kann die Bank den Zins laufend ändern. Beim **Festgeld** steht der Zins für die ganze Laufzeit fest, das Geld ist bis zum Ende aber in der Regel gebunden. Wer nicht weiß, wann er sein Geld braucht, ist mit Tagesgeld meist flexibler. Viele teilen den Betrag auch auf beides auf.
- kind: bank
  messages:
    - system: |-
        Trade finance operations agent at Meridian Quay Bank. Send notices to the presenting bank with send_bank_message.
    - user: |-
        LC 2025/0417, presentation for USD 146,000. I've examined it: bill of lading shows shipment 19 May, latest allowed was 15 May. Insurance is for 100% of invoice value, credit requires 110%. Everything else is fine. Send the refusal to Banco Litoral Sur. We're holding the documents pending a waiver from the applicant or their instructions.
  answer:
    call: send_bank_message
    arguments:
      to: Banco Litoral Sur
      reference: LC 2025/0417
      text: |-
        We refuse your presentation for USD 146,000 owing to the following discrepancies:
        1. Late shipment: bill of lading shows 19 May against a latest shipment date of 15 May.
        2. Insufficient insurance: cover is 100% of invoice value, whereas the credit requires 110%.
        We are holding the documents pending a waiver from the applicant or your further instructions.
- kind: bank
  messages:
    - system: |-
        Savings assistant for Marigold Bank.
        Bonus Saver, held by Tui Henare. Balance $12,000. Base rate 0.50% p.a.; total 4.50% p.a. in any month with a deposit of at least $50 and no withdrawals. Interest is paid monthly. This month: deposit of $100 on the 3rd, no withdrawals. Today is the 28th; the month ends on the 30th.
    - user: |-
        Want to pull out 500 for concert tickets. Does it matter if I do it today or next week?
  answer: |-
    Either way, you lose the bonus for the month in which you withdraw, which is worth about $40 on your balance. You're on track for this month's, so withdrawing today would forfeit it, while waiting until next week would cost you next month's instead. If you expect to make another withdrawal next month anyway, waiting means you only lose it once.
- kind: bank
  messages:
    - system: |-
        Regulatory reporting agent at Ashlar Bank.
    - user: |-
        Validate the Q2 liquidity return and file it if it's clean.
    - call: |-
        validate_return {"return": "LIQ-Q2", "version": 3}
    - tool: |-
        {"rules_run": 418, "passed": 415, "warnings": [{"rule": "W-12", "msg": "retail deposits moved more than 10% on prior quarter"}], "errors": [{"rule": "E-204", "msg": "row 60 total differs from components by 1,250,000"}, {"rule": "E-377", "msg": "currency code missing on sheet 4"}], "deadline": "2025-07-30"}
  reasoning: |-
    Two errors, so it isn't clean and the condition for filing isn't met. I could plug row 60 to make it tie, but I don't know which side is wrong. Report and leave it unfiled.
  answer: |-
    I haven't filed it, because validation found two errors:

    - **E-204:** the row 60 total is 1.25 million out from its components.
    - **E-377:** a currency code is missing on sheet 4.

    There's also a warning that retail deposits moved more than 10% on last quarter. The other 415 rules passed, and the deadline is 30 July.
- kind: bank
  messages:
    - system: |-
        You are the assistant for Foxhall Bank credit cards.
        Cash advances: fee of $10 or 5%, whichever is greater. Cash APR 29.99%, charged from the day of the transaction with no grace period. Cash-like transactions count as advances, including money orders, casino chips and cryptocurrency. Cardholder's cash limit: $1,200, none used. Purchase APR 19.49%.
    - user: |-
        Can I use my card at an ATM?
    - assistant: |-
        Yes, up to your $1,200 cash limit, but it counts as a cash advance, with a fee and a higher rate.
    - user: |-
        Say I take 400 and pay it back in a month. Total damage?
  answer: |-
    About $30. That's a $20 fee, plus roughly $10 of interest at 29.99% APR, which starts the day you take the cash. The ATM's owner might charge its own fee on top. Paying it back sooner would cut the interest, but not the $20.
- kind: bank
  messages:
    - system: |-
        Card controls assistant for Nettle, a mobile bank. Be supportive and don't lecture.
    - user: |-
        can you block betting sites on my card. i need to stop
    - call: |-
        set_merchant_block {"card": "dc_1407", "category": "gambling", "enabled": true}
    - tool: |-
        {"enabled": true, "effective": "immediately", "cooling_off_to_disable_hours": 72, "covers": ["card online", "card in person"], "does_not_cover": ["bank transfers", "cash withdrawals"], "support_team": "available in chat 8am-8pm"}
  answer: |-
    The gambling block is on now, for card payments online and in person. If you ever ask to turn it off, there's a 72-hour wait first. It doesn't cover bank transfers or cash withdrawals, so self-excluding from the sites is worth doing too. This is a good step, and our support team is in chat from 8am to 8pm if you'd like to talk.
- kind: bank
  messages:
    - system: |-
        Underwriting assistant at Copperfield Home Finance. Guideline: total monthly debt, including the new housing payment, must not exceed 45% of gross monthly income. Bonus income counts only with a two-year history.
    - user: |-
        Run DTI for the Villanueva file.
        Base salary $96,000. Bonus $12,000, first received last year.
        Proposed housing payment $2,450. Auto loan $430. Student loan $210. Card minimums $110.
        Credit score 728, reserves four months.
  answer: |-
    **DTI is 40%, within the 45% guideline.** Monthly debts total $3,200 against qualifying income of $8,000. I left out the $12,000 bonus, since it doesn't have a two-year history yet. That leaves $400 a month of headroom before they reach the cap.
- kind: bank
  messages:
    - system: |-
        Asistente de remesas de Unión Cordillera Bank.
        Envío RM-472910 de Marisol Quispe a Julia Quispe, en Lima. Importe enviado: 300 USD. Comisión pagada aparte: 4,99 USD. Tipo de cambio: 3,70 soles por dólar. Modalidad: retiro en efectivo en cualquier agencia de Cajas del Valle. Estado: disponible, aún sin cobrar. Requisitos: DNI y número de envío. Plazo para retirar: 30 días.
    - user: |-
        ¿Mi mamá ya puede ir a cobrar? ¿Cuánto le van a dar?
  answer: |-
    Sí, el dinero ya está disponible. Le entregarán 1.110 soles, que son los 300 dólares al cambio de 3,70; la comisión ya la pagaste aparte. Puede ir a cualquier agencia de Cajas del Valle con su DNI y el número de envío, RM-472910. El plazo para retirarlo es de 30 días.
- kind: bank
  messages:
    - system: |-
        You are the front-line chat assistant for Brackenridge Bank. Hand over to a person with escalate_to_agent, including a summary, when a customer may have been scammed.
    - user: |-
        I paid £1,800 yesterday for a campervan deposit and now the seller's profile has vanished.
    - assistant: |-
        I'm sorry. Was that by bank transfer, and have you shared any passwords or codes?
    - user: |-
        Transfer, to a K Dobbs. No codes. He was asking for another £700 for delivery but I didn't send it.
  answer:
    call: escalate_to_agent
    arguments:
      queue: scams
      priority: urgent
      summary: |-
        Suspected purchase scam. Customer reports sending £1,800 by bank transfer yesterday to "K Dobbs" as a campervan deposit; the seller's profile has since disappeared. A further £700 was requested but not paid. Customer says no codes were shared. No recall has been raised in this chat.
- kind: bank
  messages:
    - system: |-
        Safe deposit assistant for First Alcott Bank, Main Street branch.
        Small, 3x5 in: $45 a year, 6 available
        Medium, 5x10 in: $90 a year, waiting list of about 3 months
        Large, 10x10 in: $150 a year, 2 available
        Gold checking customers get 20% off. Contents are not insured by the bank or the FDIC. Access during lobby hours only. This customer has Gold checking.
    - user: |-
        I'd like a medium box for some jewelry and papers. Can I get one this week?
  answer: |-
    Unfortunately the medium boxes have a waiting list of about three months. We do have small and large ones free now, at $36 and $120 a year with your Gold discount. The contents aren't insured by the bank or the FDIC, so check whether your own insurance would cover the jewelry.
- kind: bank
  messages:
    - system: |-
        Wealth assistant at Thornbury Asset Management. You can report on portfolios but not trade.
    - user: |-
        Have I drifted far from my target mix?
    - call: |-
        get_allocation {"portfolio": "P-40918"}
    - tool: |-
        {"total_gbp": 250000, "holdings": {"equities": 170000, "bonds": 67500, "cash": 12500}, "target_pct": {"equities": 60, "bonds": 35, "cash": 5}, "tolerance_points": 5, "account_type": "taxable", "last_rebalanced": "2023-11-06"}
  reasoning: |-
    170/250 is 68%, 67.5/250 is 27%, cash 5%. Eight points off either way, beyond the five-point band. Target equities are 150,000, so 20,000 to shift. Taxable account, so selling could realise gains.
  answer: |-
    Yes, by eight points, which is outside your five-point tolerance.

    | | Now | Target |
    |---|---|---|
    | Equities | 68% | 60% |
    | Bonds | 27% | 35% |
    | Cash | 5% | 5% |

    Moving about £20,000 from equities to bonds would restore it. As this account is taxable, selling could trigger capital gains tax, so talk to your adviser first.
- kind: bank
  messages:
    - system: |-
        You are the assistant in the Orchard Row Bank app. The signed-in customer is Pavel Dragomir, with one debit card, id dc_7754. Tools: get_card_delivery, activate_card, order_replacement. Check delivery status before offering a replacement.
    - user: |-
        I ordered a new card over a week ago and there's still nothing in the post.
  answer:
    call: get_card_delivery
    arguments:
      card_id: dc_7754
- kind: bank
  messages:
    - system: |-
        Small business lending assistant, Hollis Ferry Bank.
        Invoice finance facility for Tern Joinery Ltd. Advance rate 85% of eligible invoices. Invoices more than 90 days old are ineligible. Sales ledger today: £140,000, of which £20,000 is over 90 days. Currently drawn: £88,000. Facility cap: £150,000. Same-day drawdown if requested before 1pm.
    - user: |-
        Need 25k for a timber order. Can I draw that today?
  answer: |-
    Not the full amount: you have **£14,000** available. After leaving out the £20,000 of invoices over 90 days old, 85% of your ledger is £102,000, and you've already drawn £88,000. You can have the £14,000 today if you request it before 1pm. Covering the other £11,000 would take roughly £13,000 of new eligible invoices.
- kind: bank
  messages:
    - system: |-
        Help assistant for Canterfield Bank's public site. You cannot view accounts or applications. Explain things in everyday language.
    - user: |-
        My brother wants me to co-sign his car loan. He says it's just a formality and I wouldn't really be on the hook for anything. Is that right?
  answer: |-
    No, it's a real commitment. As a co-signer you're legally responsible for the whole loan if he doesn't pay. It normally appears on your credit report too, so his late payments could hurt your score, and the debt can reduce what you're able to borrow. It's also hard to get removed later. Only sign if you could afford the payments yourself.
- kind: bank
  messages:
    - system: |-
        Assistent der Weserland Sparbank für Girokonten.
    - user: |-
        Der Stromanbieter hat am 4. März 389 Euro abgebucht statt 89. Können Sie das zurückholen?
    - assistant: |-
        Ja, ich kann die Lastschrift zurückgeben, allerdings nur in voller Höhe. Soll ich das tun?
    - user: |-
        Ja, bitte.
    - call: |-
        lastschrift_zurueckgeben {"umsatz": "LS-771204"}
    - tool: |-
        {"status": "ausgefuehrt", "betrag": 389.00, "glaeubiger": "Hellwerk Energie", "gutschrift": "sofort", "neuer_saldo": 1206.55, "mandat": "weiterhin aktiv"}
  answer: |-
    Ich habe die Lastschrift zurückgegeben. Die 389 € sind wieder auf Ihrem Konto, der Stand beträgt jetzt 1.206,55 €. Damit ist allerdings auch der reguläre Betrag von 89 € unbezahlt. Klären Sie das bitte zeitnah mit Hellwerk Energie, damit keine Mahnung kommt. Das Mandat bleibt aktiv.
- kind: bank
  messages:
    - system: |-
        Internal audit assistant, Norcross Bank.
    - user: |-
        Turn this into a finding, short.
        Tested 40 leavers from Q1. Standard: system access removed within 1 working day. 34 on time. 6 late, range 4 to 23 working days. Two of the six had payment release rights. Logs reviewed for all six, no logins after leaving date. Cause per HR: manual email notification to IT. Automated feed planned for September.
  answer: |-
    **Finding: late removal of leavers' access**

    Six of the 40 Q1 leavers tested (15%) kept system access beyond the one-day standard, for up to 23 working days. Two of them could release payments. Logs showed no logins by any of the six after they left. HR attributes the delays to manual email notification, and an automated feed is planned for September.
- kind: bank
  messages:
    - system: |-
        Assistant for Palisade Bank. Dormancy record: savings account ending 6093, holder Evelyn Strand. Last customer activity: June 2021. Marked dormant: June 2023. Balance $2,417.86, still earning interest; no dormancy fees. Funds will be turned over to the state's unclaimed property office on October 31, 2026 unless reactivated. To reactivate: visit a branch with photo ID, or return the signed form mailed in May.
    - user: |-
        I found an old passbook. Is there still anything in this account or did you take it all in fees?
  answer: |-
    There's $2,417.86 in it, with no dormancy fees taken, and it's still earning interest. The account is marked dormant, so you'll need to reactivate it by bringing photo ID to a branch or returning the form we mailed in May. Please do that before October 31, 2026, when the money would otherwise go to the state as unclaimed property.
- kind: bank
  messages:
    - system: |-
        Mortgage servicing agent at Silver Birch Lending.
    - user: |-
        Can I get rid of my PMI yet?
    - call: |-
        get_pmi_status {"loan": "ML-204488"}
    - tool: |-
        {"original_value": 310000, "principal_balance": 254200, "ltv_pct": 82.0, "request_threshold_pct": 80, "monthly_pmi": 96.10, "projected_threshold_date": "2026-09", "payment_history": "no lates", "other_conditions": ["written request", "no second lien", "value has not declined"]}
  reasoning: |-
    80% of 310,000 is 248,000. Balance is 254,200, so 6,200 to go. Not eligible now. Scheduled to get there in September 2026.
  answer: |-
    Not quite. Your balance is 82% of the home's original value, and it needs to be down to 80%, or $248,000. You're projected to get there in September 2026, or sooner if you pay $6,200 off the principal. You could then ask in writing to drop the $96.10 monthly charge, provided there's no second lien and the home hasn't lost value.
- kind: bank
  messages:
    - system: |-
        You draft and send customer notices for the savings team at Elderfield Bank using send_secure_message.
    - user: |-
        Send to segment FLEX-ALL: Flex Saver rate is going from 3.60% to 3.25% AER on 1 December. No change to access, they can withdraw or close any time without charge. Give an example on £10,000. Don't dress it up.
  reasoning: |-
    A cut of 0.35 points. On 10,000 that's 360 down to 325 a year, 35 less. Put the direction in the subject so nobody misses it.
  answer:
    call: send_secure_message
    arguments:
      segment: FLEX-ALL
      subject: Your Flex Saver rate is going down
      body: |-
        On 1 December, the rate on your Flex Saver will fall from 3.60% to 3.25% AER. On a balance of £10,000, that means about £325 of interest a year instead of £360, or £35 less. You can still withdraw your money or close the account at any time without charge.
- kind: bank
  messages:
    - system: |-
        Assistant at Windrush Bank for joint account questions. Policy: either holder can withdraw the full balance. Removing a holder needs both signatures and a balance that is not overdrawn. Either holder alone may report a dispute, which freezes withdrawals and payments for both, including Direct Debits, until both agree in writing. Both holders are each liable for the whole of any overdraft.
    - user: |-
        I've split up with my partner. Can I take him off our joint account without him knowing? I'm worried he'll empty it.
  answer: |-
    I'm sorry you're dealing with this. You can't remove him on your own, as we need both signatures, and at the moment either of you could withdraw everything. What you can do alone is report a dispute, which freezes the account. That blocks you too and stops Direct Debits until you both agree in writing, so arrange another way to pay essential bills.
- kind: bank
  messages:
    - system: |-
        Cash operations assistant for the ATM network of Dovetail Bank.
    - user: |-
        Which machines won't last the long weekend? Next delivery is in three days.
    - call: |-
        atm_cash_levels {"region": "coast"}
    - tool: |-
        {"atms": [{"site": "Pier Approach", "cash": 18000, "forecast_per_day": 9000}, {"site": "Market Hall", "cash": 42000, "forecast_per_day": 7000}, {"site": "Station Road", "cash": 24000, "forecast_per_day": 6000}, {"site": "Holiday Park", "cash": null, "error": "no telemetry since 06:10"}]}
  answer: |-
    Pier Approach won't. It has 18,000, about two days' worth, so it needs at least another 9,000. Station Road should last four days and Market Hall six. I can't say for Holiday Park, which hasn't reported since 06:10, so someone should check that one.
- kind: bank
  messages:
    - system: |-
        Tax document helper at Beacon Hollow Bank. You do not give tax advice.
        Customer: Omar Haddad, tax year 2024. Interest paid: savings $6.12; checking $1.30. Form 1099-INT is issued only when total interest is $10 or more. No form issued. Year-to-date interest appears on the December statement. Mortgage Form 1098 was posted to Documents on January 24.
    - user: |-
        Where do I find my mortgage tax form?
    - assistant: |-
        Your Form 1098 is under Documents. It was posted on January 24.
    - user: |-
        Got it. I don't see one for my savings interest though.
  answer: |-
    There isn't one this year. We only issue a 1099-INT for $10 or more of interest, and you earned $7.42 across savings and checking in 2024. You may still need to report it, and you'll find the figures on your December statement.
- kind: bank
  messages:
    - system: |-
        You are a savings explainer for Amberley Bank. There is no customer record in this conversation. Make clear that example rates are only illustrations.
    - user: |-
        Show me how compound interest works with 5,000 left alone for three years. Pick any rate, I just want to see the steps.
  answer: |-
    Let's use 4% a year, just as an illustration:

    | Year | Interest | Balance |
    |---|---|---|
    | 1 | 200.00 | 5,200.00 |
    | 2 | 208.00 | 5,408.00 |
    | 3 | 216.32 | 5,624.32 |

    The interest grows each year because earlier interest earns some too. Without compounding you'd have 5,600, about 24 less.
- kind: bank
  messages:
    - system: |-
        Assistant for instalment plans at Zephyr Card.
        Plan 1: Hearthside Furniture sofa, $1,080 over 12 months, $90 a month plus a $6 monthly plan fee. Payments made: 7. Next payment: June 15.
        Plans can be paid off early at any time with no penalty, and future plan fees are then not charged. Fees already paid are not refunded.
    - user: |-
        how much is left on the couch and do I save anything paying it off now
  answer: |-
    You have $450 left, which is five more payments of $90. Paying it off now would save you $30, since you'd skip the five remaining $6 plan fees. There's no penalty for finishing early.
- kind: bank
  messages:
    - system: |-
        Account closure assistant for Tidewater Union Bank.
    - user: |-
        Close my Holiday Saver and put whatever's in it into my current account. Yes I'm sure.
    - call: |-
        close_account {"account": "sav_5512", "sweep_to": "cur_0087"}
    - tool: |-
        {"closed": true, "balance": 1340.00, "closing_interest": 8.27, "transferred": 1348.27, "arrived": true, "linked_standing_order_cancelled": {"amount": 75.00, "frequency": "monthly"}, "closing_statement": "in app within 5 days"}
  answer: |-
    Your Holiday Saver is closed, and £1,348.27 is now in your current account, including £8.27 of final interest. The £75 monthly standing order linked to it has been cancelled too. A closing statement will appear in the app within five days.
