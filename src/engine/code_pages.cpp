#include "engine/code_pages.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace parlour {
namespace {

// The letters beyond A to Z of each language that is written in a code page, in lower case.
constexpr std::array<std::u32string_view, 6> western{U"àâæçéèêëîïôœùûüÿ", U"äöüßé",          U"áéíóúüñ¿¡ºª",
                                                     U"àèéìòù",           U"áàâãçéêíóôõúºª", U"åäöæøé"};
constexpr std::array<std::u32string_view, 6> central{U"ąćęłńóśźż", U"áčďéěíňóřšťúůýž", U"áäčďéíĺľňóôŕšťúýž",
                                                     U"áéíóöőúüű", U"ăâîşţ",           U"čćđšž"};
constexpr std::array<std::u32string_view, 1> cyrillic{U"абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїђјљњћџ"};
constexpr std::array<std::u32string_view, 1> greek{U"αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"};
constexpr std::array<std::u32string_view, 1> turkish{U"âçğıiöşü"};

constexpr std::array<CodePage, 7> pages{{
    {"Windows-1252",
     U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ"
     U"\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ¶·¸¹º»¼½¾¿"
     U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
     U"àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
     western},
    {"Windows-1250",
     U"€\uFFFD‚\uFFFD„…†‡\uFFFD‰Š‹ŚŤŽŹ\uFFFD‘’“”•–—\uFFFD™š›śťžź"
     U"\u00A0ˇ˘Ł¤Ą¦§¨©Ş«¬\u00AD®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
     U"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢß"
     U"ŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙",
     central},
    {"Mac Roman",
     U"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü"
     U"†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
     U"¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ"
     U"‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uF8FFÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ",
     western},
    {"Windows-1251",
     U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ"
     U"\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї"
     U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
     U"абвгдежзийклмнопрстуфхцчшщъыьэюя",
     cyrillic},
    {"Windows-1253",
     U"€\uFFFD‚ƒ„…†‡\uFFFD‰\uFFFD‹\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD‘’“”•–—\uFFFD™\uFFFD›\uFFFD\uFFFD\uFFFD\uFFFD"
     U"\u00A0΅Ά£¤¥¦§¨©\uFFFD«¬\u00AD®―°±²³΄µ¶·ΈΉΊ»Ό½ΎΏ"
     U"ΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡ\uFFFDΣΤΥΦΧΨΩΪΫάέήί"
     U"ΰαβγδεζηθικλμνξοπρςστυφχψωϊϋόύώ\uFFFD",
     greek},
    {"Windows-1254",
     U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFD\uFFFD\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFD\uFFFDŸ"
     U"\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ¶·¸¹º»¼½¾¿"
     U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏĞÑÒÓÔÕÖ×ØÙÚÛÜİŞß"
     U"àáâãäåæçèéêëìíîïğñòóôõö÷øùúûüışÿ",
     turkish},
    {"DOS 850",
     U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
     U"áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
     U"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀"
     U"ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0",
     western},
}};

bool is_plain_letter(char32_t code) {
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

char32_t in_lower_case(char32_t code) {
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code)));
}

/// How much a character looks like part of a word of that alphabet, between those two.
int likelihood(char32_t before, char32_t code, char32_t after, std::u32string_view alphabet) {
    constexpr std::u32string_view punctuation = U"\u00A0‘’“”„«»–—…€£°½";
    if (punctuation.find(code) != std::u32string_view::npos) {
        return 1;
    }
    const char32_t lower = in_lower_case(code);
    const bool capital_within =
        lower != code && utf8proc_category(static_cast<utf8proc_int32_t>(before)) == UTF8PROC_CATEGORY_LL;
    // Latin words are mostly plain letters, and those of other scripts have none.
    const bool out_of_place =
        lower < U'Ͱ' ? before >= 0x80 && after >= 0x80 : is_plain_letter(before) || is_plain_letter(after);
    const bool greek_end_within = code == U'ς' && after >= U'Ͱ' && after < U'\u2000';
    return alphabet.find(lower) == std::u32string_view::npos || capital_within || out_of_place ||
                   greek_end_within
               ? -2
               : 1;
}

int likelihood(std::string_view bytes, const CodePage& page, std::u32string_view alphabet) {
    int sum = 0;
    for (std::size_t at = 1; at + 1 < bytes.size(); ++at) {
        if (const char32_t code = page.character(bytes[at]); code >= 0x80) {
            sum += likelihood(page.character(bytes[at - 1]), code, page.character(bytes[at + 1]), alphabet);
        }
    }
    return sum;
}

} // namespace

std::span<const CodePage> code_pages() {
    return pages;
}

const CodePage& likeliest_code_page(std::string_view bytes, bool from_a_mac) {
    constexpr std::size_t enough = 20'000;
    const std::string sample = ' ' + std::string(bytes.substr(0, enough)) + ' ';
    return *std::ranges::max_element(pages, {}, [&](const CodePage& page) {
        int best = std::numeric_limits<int>::min();
        for (const std::u32string_view alphabet : page.alphabets) {
            best = std::max(best, likelihood(sample, page, alphabet));
        }
        return std::pair(best, from_a_mac && page.name == "Mac Roman");
    });
}

} // namespace parlour
