#include "ui/voice/voice.hpp"

#include <windows.h>

#include <sapi.h>
#include <wrl/client.h>

namespace parlour::ui {
namespace {

using Microsoft::WRL::ComPtr;

/// The first that is installed for the language, in any country, or null.
ComPtr<ISpObjectToken> voice_for(const QString& language) {
    const std::wstring name = QString(language).replace('_', '-').toStdWString();
    const auto wanted = PRIMARYLANGID(LANGIDFROMLCID(LocaleNameToLCID(name.c_str(), 0)));
    ComPtr<ISpObjectTokenCategory> category;
    ComPtr<IEnumSpObjectTokens> voices;
    if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_ISpObjectTokenCategory,
                                reinterpret_cast<void**>(category.GetAddressOf()))) ||
        FAILED(category->SetId(SPCAT_VOICES, FALSE)) ||
        FAILED(category->EnumTokens(nullptr, nullptr, &voices))) {
        return nullptr;
    }
    for (ComPtr<ISpObjectToken> voice; voices->Next(1, voice.ReleaseAndGetAddressOf(), nullptr) == S_OK;) {
        ComPtr<ISpDataKey> attributes;
        wchar_t* languages = nullptr;
        if (SUCCEEDED(voice->OpenKey(L"Attributes", &attributes)) &&
            SUCCEEDED(attributes->GetStringValue(L"Language", &languages))) {
            const auto own = PRIMARYLANGID(std::wcstoul(languages, nullptr, 16));
            CoTaskMemFree(languages);
            if (own == wanted) {
                return voice;
            }
        }
    }
    return nullptr;
}

/// Windows speaks on a thread of its own.
class WindowsVoice final : public Voice {
public:
    WindowsVoice() {
        CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice,
                         reinterpret_cast<void**>(speech_.GetAddressOf()));
    }

    void say(const QString& words, const QString& language, double volume) override {
        if (const ComPtr<ISpObjectToken> voice = speech_ ? voice_for(language) : nullptr) {
            speech_->SetVoice(voice.Get());
            speech_->SetVolume(static_cast<USHORT>(volume * 100));
            speech_->Speak(words.toStdWString().c_str(), SPF_ASYNC | SPF_IS_NOT_XML | SPF_PURGEBEFORESPEAK,
                           nullptr);
            has_spoken_ = true;
        }
    }
    bool is_speaking() const override { return has_spoken_ && speech_->WaitUntilDone(0) == S_FALSE; }
    void hush() override {
        if (has_spoken_) {
            speech_->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr);
        }
    }

private:
    ComPtr<ISpVoice> speech_;
    bool has_spoken_ = false;
};

} // namespace
} // namespace parlour::ui

extern "C" Q_DECL_EXPORT parlour::ui::Voice* parlour_open_voice() {
    return new parlour::ui::WindowsVoice;
}
