/** Whether the address asks for the board alone, inside another site's page. */
export const wantsEmbed = () => /[#?&]view=embed(&|$)/i.test(location.href);
