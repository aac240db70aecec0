/* Linked into the sanitized program alone, in place of libsodium's function. The tests make hundreds of
 * accounts, and a real hash is meant to be slow. This checks the cost that was asked for, and spends the
 * least. */
#include <sodium.h>
#include <stdlib.h>

typedef int Hasher(char *hash, const char *password, unsigned long long length, unsigned long long passes,
                   size_t memory, int algorithm);
Hasher __real_crypto_pwhash_str_alg, __wrap_crypto_pwhash_str_alg;

int __wrap_crypto_pwhash_str_alg(char *hash, const char *password, unsigned long long length,
                                 unsigned long long passes, size_t memory, int algorithm) {
    if (passes < crypto_pwhash_OPSLIMIT_INTERACTIVE || memory < crypto_pwhash_MEMLIMIT_INTERACTIVE) {
        abort();
    }
    return __real_crypto_pwhash_str_alg(hash, password, length, crypto_pwhash_OPSLIMIT_MIN,
                                        crypto_pwhash_MEMLIMIT_MIN, algorithm);
}
