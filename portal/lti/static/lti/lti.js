document.querySelector("[data-send-at-once]")?.submit();

// The LMS waits for this message to finish a dynamic registration. It holds no secret.
document.querySelector("[data-close]")?.addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
