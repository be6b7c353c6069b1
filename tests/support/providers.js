// Stand-ins for what providers write and answer, in the shapes that their recordings and manuals show.

/** The Authentication-Results fields, topmost first, on a mail from `domain` for which every check gave `result`. */
export function verdictFields(provider, result, domain) {
  const spf = `spf=${result} smtp.mailfrom=someone@${domain}`;
  const dkim = `dkim=${result} header.d=${domain}`;
  const dmarc = `dmarc=${result} header.from=${domain}`;
  const microsoft = [
    `spf=${result} (sender IP is 192.0.2.1) smtp.mailfrom=${domain}; ${dkim};dmarc=${result} action=none header.from=${domain};compauth=${result}`,
  ];
  return {
    gmail: [`mx.google.com; ${dkim}; ${spf}; ${dmarc}`],
    microsoft365: microsoft,
    outlook: microsoft,
    fastmail: [
      "x-csa=none; x-me-sender=none",
      "bimi=none",
      "arc=none",
      `${dkim}; ${dmarc}; iprev=pass; ${spf}`,
    ].map((rest) => `mx4.messagingengine.com; ${rest}`),
    icloud: [
      "bimi.icloud.com; bimi=none",
      "arc.icloud.com; arc=none",
      `dmarc.icloud.com; ${dmarc}`,
      `dkim-verifier.icloud.com; ${dkim}`,
      `spf.icloud.com; ${spf}`,
    ],
    yahoo: [
      `atlas207.free.mail.ne1.yahoo.com; ${dkim}; ${spf}; dmarc=${result}(p=REJECT) header.from=${domain};`,
    ],
  }[provider].map((value) => `Authentication-Results: ${value}`);
}

export const QUOTA_REFUSALS = {
  gmail: [550, "5.4.5 Daily user sending limit exceeded."],
  microsoft: [554, "5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException"],
  microsoftSpam: [554, "5.2.0 STOREDRV.Submission.Exception:OutboundSpamException"],
  icloud: [550, "5.7.1 You have exceeded your daily sending limit"],
};
